category_name(sweets, [biscuit, cake]).
selects(taberu, Frame, nibble) :- role(Frame, object, Object), one_isa(Object, [sweets]).
