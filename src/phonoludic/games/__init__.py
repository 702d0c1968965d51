"""The rules of Syllabus and Déconnaissance, with no input, output or clock inside."""
