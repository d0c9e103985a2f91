"""The rules again, on bitboards and compiled by numba, for playing out millions of hands."""
