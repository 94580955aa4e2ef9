% The concept transfer table: English has no one word for an elder brother.
concept_transfer(elder_brother, en, brother).
