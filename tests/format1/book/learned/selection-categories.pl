% Written by `pyfocl learn`, which replaces this file. Your own rules go one folder up.

% sweets, 2 members: biscuit, cake
is_a(biscuit, sweets).
is_a(cake, sweets).
