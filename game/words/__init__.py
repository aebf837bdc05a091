"""Text: cleaning, translations, colour descriptions, the referee and the lexicon."""
