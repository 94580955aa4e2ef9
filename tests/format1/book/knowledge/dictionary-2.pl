dictionary('散歩する', ja, 'take a walk', en).
dictionary('水泳をする', ja, swim, en).
