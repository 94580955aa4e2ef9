% What each cue of a candidate is worth.
cue_weight('role nearest other', 0.3).
cue_weight('role nearest same', 0.71).
cue_weight('role share concept bare', 0.5).
cue_weight('role share concept marked', 0.58).
cue_weight('role share marked marked', -0.16).
cue_weight('role share sense marked', -0.16).
cue_weight('role share sister marked', -0.09).
cue_weight('role share synonym marked', 0.12).
cue_weight('role share word bare', 0.5).
cue_weight('role share word marked', 0.34).
cue_weight('role taken', -1.03).
cue_weight('sense behind nearest NOUN', -2.0).
cue_weight('sense behind nearest VERB', -2.04).
cue_weight('sense bridge in obj を', 0.04).
cue_weight('sense bridge in obl で', -0.03).
cue_weight('sense chopsticks in obj を', -0.04).
cue_weight('sense chopsticks in obl で', 0.03).
cue_weight('sense count VERB', -0.06).
cue_weight('sense early any', -0.08).
cue_weight('sense early any NOUN en', -0.08).
cue_weight('sense early en', 0.05).
cue_weight('sense early en NOUN en', 0.08).
cue_weight('sense early en VERB ja', -0.02).
cue_weight('sense early ja', 0.06).
cue_weight('sense early ja NOUN en', 0.08).
cue_weight('sense early ja VERB ja', -0.02).
cue_weight('sense fills concept', 0.11).
cue_weight('sense first', 0.05).
cue_weight('sense first NOUN en', 0.08).
cue_weight('sense first VERB ja', -0.03).
cue_weight('sense fits concept', 0.57).
cue_weight('sense fits word', 1.03).
cue_weight('sense kinds', -0.04).
cue_weight('sense kinds NOUN en', -0.04).
cue_weight('sense known NOUN', -0.06).
cue_weight('sense known VERB', -0.08).
cue_weight('sense listed any', -0.08).
cue_weight('sense listed any NOUN en', -0.08).
cue_weight('sense listed en', 0.05).
cue_weight('sense listed en NOUN en', 0.08).
cue_weight('sense listed en VERB ja', -0.02).
cue_weight('sense listed ja', 0.08).
cue_weight('sense listed ja NOUN en', 0.08).
cue_weight('sense named NOUN', 0.08).
cue_weight('sense namesake', 1.0).
cue_weight('sense nearest VERB', -0.12).
cue_weight('sense place in obj を', 0.04).
cue_weight('sense place in obl で', -0.03).
cue_weight('sense rank', -0.53).
cue_weight('sense rank NOUN en', -0.05).
cue_weight('sense rank VERB ja', 0.02).
cue_weight('sense share ADJ', 0.8).
cue_weight('sense share ADV', 0.8).
cue_weight('sense share NOUN', 0.63).
cue_weight('sense share PRON', 0.8).
cue_weight('sense share PROPN', 0.8).
cue_weight('sense share VERB', 0.53).
cue_weight('sense tagged ADJ', 0.5).
cue_weight('sense tagged ADV', 0.5).
cue_weight('sense tagged NOUN', 0.33).
cue_weight('sense tagged VERB', 0.26).
cue_weight('sense tool in obj を', -0.04).
cue_weight('sense tool in obl で', 0.03).
cue_weight('sense uses NOUN', -0.11).
cue_weight('sense uses VERB', -0.21).
cue_weight('sense votes VERB', -0.15).
cue_weight('sense words any', -0.09).
cue_weight('sense words any NOUN en', -0.09).
cue_weight('slot nearest', 0.63).
cue_weight('slot share concept', 0.16).
cue_weight('slot share filler', 0.12).
cue_weight('slot share noun', 0.12).
cue_weight('slot share role', 1.3).
cue_weight('slot share word', -0.06).
cue_weight('slot share word_role', 1.17).
cue_weight('word behind', -1.0).
cue_weight('word count', 1.0).
cue_weight('word named', 1.0).
cue_weight('word rank', -0.5).
cue_weight('word tagged', 2.0).
% What each cue of the context is worth to each answer.
context_weights('role by is artefact', [implement-0.04]).
context_weights('role by is concrete', [implement-0.04]).
context_weights('role by is train', [implement-0.03]).
context_weights('role by is vehicle', [implement-0.04]).
context_weights('role filler chopstick', [implement-0.04]).
context_weights('role filler library', [place-0.1]).
context_weights('role filler park', [goal-0.05, place-(-0.02)]).
context_weights('role filler pen', [implement-0.04]).
context_weights('role filler pool', [place-0.03]).
context_weights('role filler spoon', [implement-0.04]).
context_weights('role filler station', [goal-0.04]).
context_weights('role filler train', [implement-0.03]).
context_weights('role filler wall', [goal-0.05]).
context_weights('role filler はし', [implement-0.06]).
context_weights('role filler スプーン', [implement-0.05]).
context_weights('role filler バス', [implement-0.1]).
context_weights('role filler プール', [place-0.02]).
context_weights('role filler ペン', [implement-0.13]).
context_weights('role filler 公園', [place-0.17]).
context_weights('role filler 図書館', [place-0.17]).
context_weights('role filler 壁', [goal-0.04]).
context_weights('role filler 学校', [goal-0.02, place-(-0.02)]).
context_weights('role filler 駅', [goal-0.05]).
context_weights('role in is entity', [place-0.13]).
context_weights('role in is library', [place-0.1]).
context_weights('role in is place', [place-0.13]).
context_weights('role in is pool', [place-0.03]).
context_weights('role in is thing', [place-0.13]).
context_weights('role obl after obj object', [implement-0.03, place-(-0.02)]).
context_weights('role obl after obl goal', [implement-0.04]).
context_weights('role obl after obl implement', [goal-0.03]).
context_weights('role obl beside book', [place-0.14, implement-(-0.11)]).
context_weights('role obl beside entity', [place-0.02]).
context_weights('role obl beside letter', [implement-0.13]).
context_weights('role obl beside photograph', [goal-0.05]).
context_weights('role obl by', [implement-0.04]).
context_weights('role obl by NOUN', [implement-0.04]).
context_weights('role obl by beside nsubj ', [implement-0.04]).
context_weights('role obl by beside obl to', [implement-0.04]).
context_weights('role obl by of act', [implement-0.04]).
context_weights('role obl by of entity', [implement-0.04]).
context_weights('role obl by of event', [implement-0.04]).
context_weights('role obl by of go', [implement-0.04]).
context_weights('role obl by of move', [implement-0.04]).
context_weights('role obl in', [place-0.13]).
context_weights('role obl in NOUN', [place-0.13]).
context_weights('role obl in beside nsubj ', [place-0.13]).
context_weights('role obl in beside obj ', [place-0.1]).
context_weights('role obl in of act', [place-0.13]).
context_weights('role obl in of eat', [place-0.08]).
context_weights('role obl in of entity', [place-0.13]).
context_weights('role obl in of event', [place-0.13]).
context_weights('role obl in of move', [place-0.03]).
context_weights('role obl in of swim', [place-0.03]).
context_weights('role obl is artefact', [implement-0.49]).
context_weights('role obl is bus', [implement-0.22]).
context_weights('role obl is chopsticks', [implement-0.19]).
context_weights('role obl is concrete', [implement-0.49]).
context_weights('role obl is entity', [place-0.34, goal-0.15]).
context_weights('role obl is library', [place-0.53]).
context_weights('role obl is park', [place-0.29, goal-0.02]).
context_weights('role obl is pen', [implement-0.33]).
context_weights('role obl is place', [place-0.34, goal-0.15]).
context_weights('role obl is pool', [place-0.1]).
context_weights('role obl is school', [goal-0.05, place-(-0.03)]).
context_weights('role obl is spoon', [implement-0.19]).
context_weights('role obl is station', [goal-0.18]).
context_weights('role obl is thing', [place-0.34, goal-0.15]).
context_weights('role obl is tool', [implement-0.35]).
context_weights('role obl is train', [implement-0.05]).
context_weights('role obl is vehicle', [implement-0.14]).
context_weights('role obl is wall', [goal-0.19]).
context_weights('role obl of eat', [place-0.11, implement-0.04]).
context_weights('role obl of go', [goal-0.22, implement-0.1]).
context_weights('role obl of hang', [goal-0.25]).
context_weights('role obl of move', [goal-0.02, place-(-0.03)]).
context_weights('role obl of play', [place-0.04]).
context_weights('role obl of read', [place-0.05]).
context_weights('role obl of stroll', [place-0.05]).
context_weights('role obl of swim', [place-0.13]).
context_weights('role obl of write', [implement-0.07]).
context_weights('role obl of かける', [goal-0.04]).
context_weights('role obl of 散歩する', [place-0.09]).
context_weights('role obl of 書く', [place-0.05, implement-(-0.02)]).
context_weights('role obl of 泳ぐ', [place-0.02]).
context_weights('role obl of 行く', [implement-0.06]).
context_weights('role obl on', [goal-0.05]).
context_weights('role obl on NOUN', [goal-0.05]).
context_weights('role obl on beside nsubj ', [goal-0.05]).
context_weights('role obl on beside obj ', [goal-0.05]).
context_weights('role obl on of act', [goal-0.05]).
context_weights('role obl on of entity', [goal-0.05]).
context_weights('role obl on of event', [goal-0.05]).
context_weights('role obl on of hang', [goal-0.05]).
context_weights('role obl to', [goal-0.09]).
context_weights('role obl to NOUN', [goal-0.09]).
context_weights('role obl to beside nsubj ', [goal-0.09]).
context_weights('role obl to beside obl by', [goal-0.09]).
context_weights('role obl to of act', [goal-0.09]).
context_weights('role obl to of entity', [goal-0.09]).
context_weights('role obl to of event', [goal-0.09]).
context_weights('role obl to of go', [goal-0.09]).
context_weights('role obl to of move', [goal-0.09]).
context_weights('role obl with', [implement-0.12]).
context_weights('role obl with NOUN', [implement-0.12]).
context_weights('role obl with beside nsubj ', [implement-0.12]).
context_weights('role obl with beside obj ', [implement-0.12]).
context_weights('role obl with of act', [implement-0.12]).
context_weights('role obl with of eat', [implement-0.08]).
context_weights('role obl with of entity', [implement-0.12]).
context_weights('role obl with of event', [implement-0.12]).
context_weights('role obl with of write', [implement-0.04]).
context_weights('role obl で', [place-0.12, implement-0.04]).
context_weights('role obl で NOUN', [place-0.12, implement-0.04]).
context_weights('role obl で beside nsubj は', [place-0.12, implement-0.04]).
context_weights('role obl で beside obj を', [place-0.08, implement-(-0.02)]).
context_weights('role obl で beside obl に', [implement-0.1]).
context_weights('role obl で of act', [place-0.12, implement-0.04]).
context_weights('role obl で of entity', [place-0.12, implement-0.04]).
context_weights('role obl で of event', [place-0.12, implement-0.04]).
context_weights('role obl で of move', [implement-0.07, place-0.04]).
context_weights('role obl で of 散歩する', [place-0.05]).
context_weights('role obl で of 書く', [place-0.05, implement-(-0.02)]).
context_weights('role obl で of 泳ぐ', [place-0.02]).
context_weights('role obl で of 行く', [implement-0.1]).
context_weights('role obl に', [goal-0.12]).
context_weights('role obl に NOUN', [goal-0.12]).
context_weights('role obl に beside nsubj は', [goal-0.12]).
context_weights('role obl に beside obj を', [goal-0.04]).
context_weights('role obl に beside obl で', [goal-0.03]).
context_weights('role obl に of act', [goal-0.12]).
context_weights('role obl に of entity', [goal-0.12]).
context_weights('role obl に of event', [goal-0.12]).
context_weights('role obl に of move', [goal-0.08]).
context_weights('role obl に of かける', [goal-0.04]).
context_weights('role obl に of 行く', [goal-0.08]).
context_weights('role of eat', [place-0.07, implement-0.03]).
context_weights('role of go', [goal-0.14, implement-0.05]).
context_weights('role of hang', [goal-0.15]).
context_weights('role of play', [place-0.02]).
context_weights('role of read', [place-0.03]).
context_weights('role of stroll', [place-0.05]).
context_weights('role of swim', [place-0.08]).
context_weights('role of write', [implement-0.06]).
context_weights('role of かける', [goal-0.04]).
context_weights('role of 散歩する', [place-0.05]).
context_weights('role of 書く', [place-0.05, implement-(-0.02)]).
context_weights('role of 泳ぐ', [place-0.02]).
context_weights('role of 行く', [implement-0.06]).
context_weights('role on is entity', [goal-0.05]).
context_weights('role on is place', [goal-0.05]).
context_weights('role on is thing', [goal-0.05]).
context_weights('role on is wall', [goal-0.05]).
context_weights('role to is entity', [goal-0.09]).
context_weights('role to is park', [goal-0.05]).
context_weights('role to is place', [goal-0.09]).
context_weights('role to is station', [goal-0.04]).
context_weights('role to is thing', [goal-0.09]).
context_weights('role with is artefact', [implement-0.12]).
context_weights('role with is chopsticks', [implement-0.04]).
context_weights('role with is concrete', [implement-0.12]).
context_weights('role with is pen', [implement-0.04]).
context_weights('role with is spoon', [implement-0.04]).
context_weights('role with is tool', [implement-0.12]).
context_weights('role で is artefact', [implement-0.34]).
context_weights('role で is bus', [implement-0.1]).
context_weights('role で is chopsticks', [implement-0.06]).
context_weights('role で is concrete', [implement-0.34]).
context_weights('role で is entity', [place-0.36]).
context_weights('role で is library', [place-0.17]).
context_weights('role で is park', [place-0.17]).
context_weights('role で is pen', [implement-0.13]).
context_weights('role で is place', [place-0.36]).
context_weights('role で is pool', [place-0.02]).
context_weights('role で is spoon', [implement-0.05]).
context_weights('role で is thing', [place-0.36]).
context_weights('role で is tool', [implement-0.24]).
context_weights('role で is vehicle', [implement-0.1]).
context_weights('role に is entity', [goal-0.12]).
context_weights('role に is place', [goal-0.12]).
context_weights('role に is school', [goal-0.03]).
context_weights('role に is station', [goal-0.05]).
context_weights('role に is thing', [goal-0.12]).
context_weights('role に is wall', [goal-0.04]).
context_weights('sense frame nsubj obj', [practise-0.04, wear-0.04]).
context_weights('sense frame nsubj obj obl', [hang-0.04, play-0.03]).
context_weights('sense in obj を', [bridge-0.05]).
context_weights('sense in obl で', [chopsticks-0.04]).
context_weights('sense under cross', [bridge-0.05]).
context_weights('sense under eat', [chopsticks-0.04]).
context_weights('sense under 渡る obj', [bridge-0.05]).
context_weights('sense under 食べる obl', [chopsticks-0.04]).
context_weights('sense with nsubj entity', [hang-0.04]).
context_weights('sense with nsubj student', [play-0.02]).
context_weights('sense with nsubj teacher', [practise-0.04, wear-0.04]).
context_weights('sense with nsubj thing', [hang-0.04]).
context_weights('sense with obj clothing', [wear-0.04]).
context_weights('sense with obj football', [play-0.02]).
context_weights('sense with obj glasses', [wear-0.04]).
context_weights('sense with obj picture', [hang-0.04]).
context_weights('sense with obj swimming', [practise-0.04]).
context_weights('sense with obj tool', [wear-0.04]).
context_weights('sense with obl entity', [hang-0.04, play-0.03]).
context_weights('sense with obl place', [hang-0.04, play-0.03]).
context_weights('sense with obl school', [play-0.02]).
context_weights('sense with obl thing', [hang-0.04, play-0.03]).
context_weights('sense with obl wall', [hang-0.04]).
context_weights('sense with obl で', [play-0.03]).
context_weights('sense with obl に', [hang-0.04]).
context_weights('sense with サッカー', [play-0.02]).
context_weights('sense with 先生', [practise-0.04, wear-0.04]).
context_weights('sense with 壁', [hang-0.04]).
context_weights('sense with 学校', [play-0.02]).
context_weights('sense with 学生', [play-0.02]).
context_weights('sense with 水泳', [practise-0.04]).
context_weights('sense with 眼鏡', [wear-0.04]).
context_weights('sense with 私', [hang-0.04]).
context_weights('sense with 絵', [hang-0.04]).
context_weights('slot en goal NOUN', ['obl to'-0.04]).
context_weights('slot en goal active', ['obl to'-0.04]).
context_weights('slot en goal active beside agent', ['obl to'-0.04]).
context_weights('slot en goal active beside implement', ['obl to'-0.04]).
context_weights('slot en goal is entity', ['obl to'-0.04]).
context_weights('slot en goal is park', ['obl to'-0.04]).
context_weights('slot en goal is place', ['obl to'-0.04]).
context_weights('slot en goal is station', ['obl to'-0.04]).
context_weights('slot en goal is thing', ['obl to'-0.04]).
context_weights('slot en goal of act', ['obl to'-0.04]).
context_weights('slot en goal of entity', ['obl to'-0.04]).
context_weights('slot en goal of event', ['obl to'-0.04]).
context_weights('slot en goal of go', ['obl to'-0.08]).
context_weights('slot en goal of move', ['obl to'-0.04]).
context_weights('slot en implement NOUN', ['obl by'-0.08]).
context_weights('slot en implement active', ['obl by'-0.08]).
context_weights('slot en implement active beside agent', ['obl by'-0.08]).
context_weights('slot en implement active beside goal', ['obl by'-0.08]).
context_weights('slot en implement is artefact', ['obl by'-0.08]).
context_weights('slot en implement is bus', ['obl by'-0.08]).
context_weights('slot en implement is concrete', ['obl by'-0.08]).
context_weights('slot en implement is train', ['obl by'-0.08]).
context_weights('slot en implement is vehicle', ['obl by'-0.08]).
context_weights('slot en implement of act', ['obl by'-0.08]).
context_weights('slot en implement of entity', ['obl by'-0.08]).
context_weights('slot en implement of event', ['obl by'-0.08]).
context_weights('slot en implement of go', ['obl by'-0.17]).
context_weights('slot en implement of move', ['obl by'-0.08]).
context_weights('slot en place NOUN', ['obl in'-0.05]).
context_weights('slot en place active', ['obl in'-0.05]).
context_weights('slot en place active beside agent', ['obl in'-0.05]).
context_weights('slot en place active beside object', ['obl in'-0.05]).
context_weights('slot en place is entity', ['obl in'-0.05]).
context_weights('slot en place is library', ['obl in'-0.09]).
context_weights('slot en place is place', ['obl in'-0.05]).
context_weights('slot en place is thing', ['obl in'-0.05]).
context_weights('slot en place of act', ['obl in'-0.05]).
context_weights('slot en place of eat', ['obl in'-0.06]).
context_weights('slot en place of entity', ['obl in'-0.05]).
context_weights('slot en place of event', ['obl in'-0.05]).
context_weights('slot en place of read', ['obl in'-0.03]).
context_weights('slot ja agent NOUN', ['nsubj は'-0.02]).
context_weights('slot ja agent active', ['nsubj は'-0.02]).
context_weights('slot ja agent active beside object', ['nsubj は'-0.02]).
context_weights('slot ja agent is animate', ['nsubj は'-0.02]).
context_weights('slot ja agent is person', ['nsubj は'-0.02]).
context_weights('slot ja agent of act', ['nsubj は'-0.02]).
context_weights('slot ja agent of entity', ['nsubj は'-0.02]).
context_weights('slot ja agent of event', ['nsubj は'-0.02]).
context_weights('slot ja goal NOUN', ['obl に'-0.06]).
context_weights('slot ja goal active', ['obl に'-0.06]).
context_weights('slot ja goal active beside agent', ['obl に'-0.06]).
context_weights('slot ja goal active beside object', ['obl に'-0.06]).
context_weights('slot ja goal is entity', ['obl に'-0.06]).
context_weights('slot ja goal is place', ['obl に'-0.06]).
context_weights('slot ja goal is thing', ['obl に'-0.06]).
context_weights('slot ja goal is wall', ['obl に'-0.06]).
context_weights('slot ja goal is 壁', ['obl に'-0.06]).
context_weights('slot ja goal of act', ['obl に'-0.06]).
context_weights('slot ja goal of entity', ['obl に'-0.06]).
context_weights('slot ja goal of event', ['obl に'-0.06]).
context_weights('slot ja goal of hang', ['obl に'-0.06]).
context_weights('slot ja goal of かける', ['obl に'-0.06]).
context_weights('slot ja implement NOUN', ['obl で'-0.07]).
context_weights('slot ja implement active', ['obl で'-0.07]).
context_weights('slot ja implement active beside agent', ['obl で'-0.07]).
context_weights('slot ja implement active beside goal', ['obl で'-0.03]).
context_weights('slot ja implement active beside object', ['obl で'-0.04]).
context_weights('slot ja implement is artefact', ['obl で'-0.07]).
context_weights('slot ja implement is bus', ['obl で'-0.03]).
context_weights('slot ja implement is concrete', ['obl で'-0.07]).
context_weights('slot ja implement is pen', ['obl で'-0.04]).
context_weights('slot ja implement is tool', ['obl で'-0.04]).
context_weights('slot ja implement is vehicle', ['obl で'-0.03]).
context_weights('slot ja implement is バス', ['obl で'-0.03]).
context_weights('slot ja implement is ペン', ['obl で'-0.04]).
context_weights('slot ja implement of act', ['obl で'-0.07]).
context_weights('slot ja implement of entity', ['obl で'-0.07]).
context_weights('slot ja implement of event', ['obl で'-0.07]).
context_weights('slot ja implement of go', ['obl で'-0.03]).
context_weights('slot ja implement of move', ['obl で'-0.03]).
context_weights('slot ja implement of write', ['obl で'-0.04]).
context_weights('slot ja implement of 書く', ['obl で'-0.04]).
context_weights('slot ja implement of 行く', ['obl で'-0.03]).
context_weights('slot ja place NOUN', ['obl で'-0.05]).
context_weights('slot ja place active', ['obl で'-0.05]).
context_weights('slot ja place active beside agent', ['obl で'-0.05]).
context_weights('slot ja place active beside object', ['obl で'-0.05]).
context_weights('slot ja place is entity', ['obl で'-0.05]).
context_weights('slot ja place is library', ['obl で'-0.03]).
context_weights('slot ja place is park', ['obl で'-0.02]).
context_weights('slot ja place is place', ['obl で'-0.05]).
context_weights('slot ja place is thing', ['obl で'-0.05]).
context_weights('slot ja place is 公園', ['obl で'-0.02]).
context_weights('slot ja place is 図書館', ['obl で'-0.03]).
context_weights('slot ja place of act', ['obl で'-0.05]).
context_weights('slot ja place of eat', ['obl で'-0.02]).
context_weights('slot ja place of entity', ['obl で'-0.05]).
context_weights('slot ja place of event', ['obl で'-0.05]).
context_weights('slot ja place of write', ['obl で'-0.02]).
context_weights('slot ja place of 書く', ['obl で'-0.02]).
context_weights('slot ja place of 食べる', ['obl で'-0.02]).
