"""Maintain the data of a checkout: python -m phonoludic.build STEP."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from phonoludic.build.catalogues import compile_catalogues, update_catalogues
from phonoludic.build.pack import pack
from phonoludic.lexicon.inputs import TABLES_FOLDER
from phonoludic.lexicon.packed import INDEX_PATH
from phonoludic.messages import PhonoludicError


def main() -> None:
    """Run one step, then pack the index so that it is never left stale."""
    parser = argparse.ArgumentParser(prog="python -m phonoludic.build", description=__doc__)
    parser.add_argument(
        "step",
        choices=[
            "refresh",
            "train",
            "train-tagger",
            "count-pairs",
            "count-meanings",
            "predict",
            "pack",
            "translate",
        ],
        help="refresh: rewrite the tables from the pinned packages; train: train the model "
        "(needs PyTorch); train-tagger: train the tagger (likewise); "
        "count-pairs: count which classes of words follow each other, for puns; "
        "count-meanings: make the word vectors of puns (needs SciPy; refresh does it too); "
        "predict: read the words that no source pronounces; "
        "pack: only pack the index; "
        "translate: bring the catalogues in step with the code, and compile them",
    )
    parser.add_argument("--downloads", type=Path, help="a folder that keeps the packages")
    parser.add_argument(
        "--treebanks", type=Path, nargs="+", help="CoNLL-U files, for train-tagger and count-pairs"
    )
    parser.add_argument(
        "--further", action="store_true", help="for either training: start from the present weights"
    )
    arguments = parser.parse_args()
    data = Path(TABLES_FOLDER)
    if not data.is_dir():
        parser.error("this needs a checkout, installed with: pip install -e .")
    if (arguments.step in ("train-tagger", "count-pairs")) != bool(arguments.treebanks):
        parser.error("--treebanks goes with train-tagger and count-pairs, which need it")
    try:
        if arguments.step == "translate":
            update_catalogues()
            compile_catalogues()
            return
        if arguments.step == "count-pairs":  # the index doesn't hold them
            from phonoludic.build.class_pairs import write_class_pairs

            write_class_pairs(arguments.treebanks)
            return
        if arguments.step == "count-meanings":  # nor these
            _count_meanings(arguments.downloads)
            return
        if arguments.step == "refresh":
            from phonoludic.build.refresh import refresh

            with tempfile.TemporaryDirectory() as scratch:
                refresh(data, arguments.downloads or Path(scratch))
        elif arguments.step == "train":
            from phonoludic.build.train import train

            train(data, further=arguments.further)
        elif arguments.step == "train-tagger":
            from phonoludic.build.train_tagger import train_tagger

            with tempfile.TemporaryDirectory() as scratch:
                downloads = arguments.downloads or Path(scratch)
                train_tagger(data, arguments.treebanks, downloads, further=arguments.further)
        if arguments.step not in ("pack", "train-tagger"):
            _predict(data)
        pack(data, Path(INDEX_PATH))
        if arguments.step == "refresh":
            _count_meanings(arguments.downloads)
    except PhonoludicError as error:
        sys.exit(f"error: {error}")


def _count_meanings(downloads: Path | None) -> None:
    from phonoludic.build.meanings import write_meanings

    with tempfile.TemporaryDirectory() as scratch:
        write_meanings(downloads or Path(scratch))


def _predict(data: Path) -> None:
    from phonoludic.build.predictions import write_predictions

    # Compounds are read from the index, which must not hold earlier predictions.
    pack(data, Path(INDEX_PATH), predicted=False)
    print("writing predictions", flush=True)
    with ProcessPoolExecutor(1) as pool:  # it maps the index, which Windows then can't replace
        pool.submit(write_predictions, data).result()


if __name__ == "__main__":
    main()
