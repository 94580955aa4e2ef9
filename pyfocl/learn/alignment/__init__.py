"""Which sentences, and which words in them, translate each other."""
