"""Reasons: facts of a position that speak for or against an action, in English and Arabic."""
