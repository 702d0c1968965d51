"""Sources to tables, and tables to the index. Never imported at run time."""
