% yaku → bake
rejected_rule(s25e6d6bd38).
