% People and organisations spend money.
selects(tsukau, Frame, spend) :-
    role(Frame, subject, Subject), one_isa(Subject, [agents]),
    role(Frame, object, Object), one_isa(Object, [money]).
