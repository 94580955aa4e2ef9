"""Learning selection rules: which word translates a head, given the words around it?"""
