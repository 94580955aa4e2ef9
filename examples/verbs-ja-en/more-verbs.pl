% Model-labelled rules for more verbs, which share a few categories.

selects(ageru, Frame, raise) :- role(Frame, object, Object), one_isa(Object, [money]).
selects(ageru, Frame, fry) :- role(Frame, object, Object), one_isa(Object, [fish, meat]).
selects(ageru, _, give) :- by_default.

selects(dasu, Frame, pay) :- role(Frame, object, Object), one_isa(Object, [money]).
selects(dasu, Frame, submit) :- role(Frame, object, Object), one_isa(Object, [document]).
selects(dasu, Frame, serve) :- role(Frame, object, Object), one_isa(Object, [food]).
selects(dasu, _, take_out) :- by_default.

selects(ireru, Frame, admit) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(ireru, Frame, pour) :- role(Frame, object, Object), one_isa(Object, [beverage]).
selects(ireru, _, insert) :- by_default.

selects(kakeru, Frame, spend) :- role(Frame, object, Object), one_isa(Object, [money, time]).
selects(kakeru, _, hang) :- by_default.

selects(kau, Frame, keep) :- role(Frame, object, Object), one_isa(Object, [animal]).
selects(kau, _, buy) :- by_default.

selects(kiru, Frame, dismiss) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(kiru, _, cut) :- by_default.

selects(naosu, Frame, cure) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(naosu, Frame, correct) :- role(Frame, object, Object), one_isa(Object, [document]).
selects(naosu, _, repair) :- by_default.

selects(okuru, Frame, escort) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(okuru, Frame, pass) :- role(Frame, object, Object), one_isa(Object, [time]).
selects(okuru, _, send) :- by_default.

selects(toru, Frame, hire) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(toru, Frame, order) :- role(Frame, object, Object), one_isa(Object, [food]).
selects(toru, Frame, charge) :- role(Frame, object, Object), one_isa(Object, [money]).
selects(toru, _, take) :- by_default.

selects(tsukuru, Frame, cook) :- role(Frame, object, Object), one_isa(Object, [food]).
selects(tsukuru, Frame, found) :- role(Frame, object, Object), one_isa(Object, [organisation]).
selects(tsukuru, Frame, draw_up) :- role(Frame, object, Object), one_isa(Object, [document]).
selects(tsukuru, _, make) :- by_default.

selects(yobu, Frame, invite) :- role(Frame, object, Object), one_isa(Object, [people]).
selects(yobu, _, call) :- by_default.
