"""The pilots. They read their own hand, the Labs, the Graveyards and the sizes of piles, no more.

All but `appraisal.appraise` is compiled with the rules. Values are in quarter points.
"""
