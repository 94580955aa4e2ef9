name(pyfocl).
version('0.1.0').
title('Run readable translation rules that pyfocl has learned').
keywords([machine_translation, rule_learning, lexical_selection]).
