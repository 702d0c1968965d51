from phonoludic.build.tables import read_table, write_table


def test_a_table_gives_the_same_bytes_and_rows_whatever_their_order(tmp_path):
    rows = [("chat", "ʃaT", ""), ("chats", "ʃaTS", "chat"), ("x" * 99, "", ""), ("x" * 100, "", "")]
    write_table(tmp_path / "a", rows)
    write_table(tmp_path / "b", rows[::-1])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert list(read_table(tmp_path / "a")) == rows
