search_settings(en, de, [beam(6), tries(10), margin(900), glue(0)]).
expectation_weight(en, de, 300).
template_settings(en, de, [8, 1, 1, 1, 1], [200, 60, -150, -90, -40, 160, 30, 55, -40, 140, 110]).
confidence_model(en, de, [bias-1.0, length-0.0, gaps-(-2.0), novelty-(-0.5), likeness-2.0, share-(-0.35), rules-0.0, doubt-(-0.8), surprise-(-0.8), worst-(-0.6), mean_surprise-0.0, whole-0.0]).
aligned_pair(en, de, m971c771039e314, 'delete <number> files ?', '<number> Dateien löschen ?', '1 0 2 1 3 3').
aligned_pair(en, de, mef8975ff5664e2, 'delete <number> pages ?', '<number> Seiten löschen ?', '1 0 2 1 3 3').
aligned_pair(en, de, m5211bbcd83a867, 'delete <number> rows ?', '<number> Zeilen löschen ?', '1 0 2 1 3 3').
fluency_model(en, de, 'en>de').
ngram('en>de', '</s>', 246, 'en>de').
ngram('en>de', '<number>', 246, 'en>de <number>').
ngram('en>de <number>', 'Dateien', 196, 'en>de <number> Dateien').
ngram('en>de <number> Dateien', 'löschen', 65, 'en>de <number> Dateien löschen').
ngram('en>de <number> Dateien löschen', '?', 46, 'en>de Dateien löschen ?').
ngram('en>de <number>', 'Seiten', 196, 'en>de <number> Seiten').
ngram('en>de <number> Seiten', 'löschen', 65, 'en>de <number> Seiten löschen').
ngram('en>de <number> Seiten löschen', '?', 46, 'en>de Seiten löschen ?').
ngram('en>de <number>', 'Zeilen', 196, 'en>de <number> Zeilen').
ngram('en>de <number> Zeilen', 'löschen', 65, 'en>de <number> Zeilen löschen').
ngram('en>de <number> Zeilen löschen', '?', 46, 'en>de Zeilen löschen ?').
ngram('en>de', '<placeholder>', 285, 'en>de').
ngram('en>de', '<s>', 0, 'en>de <s>').
ngram('en>de <s>', '<number>', 81, 'en>de <s> <number>').
ngram('en>de <s> <number>', 'Dateien', 174, 'en>de <s> <number> Dateien').
ngram('en>de <s> <number> Dateien', 'löschen', 49, 'en>de <number> Dateien löschen').
ngram('en>de <s> <number>', 'Seiten', 174, 'en>de <s> <number> Seiten').
ngram('en>de <s> <number> Seiten', 'löschen', 49, 'en>de <number> Seiten löschen').
ngram('en>de <s> <number>', 'Zeilen', 174, 'en>de <s> <number> Zeilen').
ngram('en>de <s> <number> Zeilen', 'löschen', 49, 'en>de <number> Zeilen löschen').
ngram('en>de', '<unknown>', 285, 'en>de').
ngram('en>de', '?', 246, 'en>de ?').
ngram('en>de ?', '</s>', 124, 'en>de').
ngram('en>de', 'Dateien', 246, 'en>de Dateien').
ngram('en>de Dateien', 'löschen', 87, 'en>de Dateien löschen').
ngram('en>de Dateien löschen', '?', 60, 'en>de Dateien löschen ?').
ngram('en>de Dateien löschen ?', '</s>', 26, 'en>de').
ngram('en>de', 'Seiten', 246, 'en>de Seiten').
ngram('en>de Seiten', 'löschen', 87, 'en>de Seiten löschen').
ngram('en>de Seiten löschen', '?', 60, 'en>de Seiten löschen ?').
ngram('en>de Seiten löschen ?', '</s>', 26, 'en>de').
ngram('en>de', 'Zeilen', 246, 'en>de Zeilen').
ngram('en>de Zeilen', 'löschen', 87, 'en>de Zeilen löschen').
ngram('en>de Zeilen löschen', '?', 60, 'en>de Zeilen löschen ?').
ngram('en>de Zeilen löschen ?', '</s>', 26, 'en>de').
ngram('en>de', 'löschen', 138, 'en>de löschen').
ngram('en>de löschen', '?', 81, 'en>de löschen ?').
ngram('en>de löschen ?', '</s>', 33, 'en>de').
backoff('en>de <number>', 25, 'en>de').
backoff('en>de <number> Dateien', 20, 'en>de Dateien').
backoff('en>de <number> Dateien löschen', 20, 'en>de Dateien löschen').
backoff('en>de <number> Seiten', 20, 'en>de Seiten').
backoff('en>de <number> Seiten löschen', 20, 'en>de Seiten löschen').
backoff('en>de <number> Zeilen', 20, 'en>de Zeilen').
backoff('en>de <number> Zeilen löschen', 20, 'en>de Zeilen löschen').
backoff('en>de <s>', 50, 'en>de').
backoff('en>de <s> <number>', 20, 'en>de <number>').
backoff('en>de <s> <number> Dateien', 20, 'en>de <number> Dateien').
backoff('en>de <s> <number> Seiten', 20, 'en>de <number> Seiten').
backoff('en>de <s> <number> Zeilen', 20, 'en>de <number> Zeilen').
backoff('en>de ?', 25, 'en>de').
backoff('en>de Dateien', 25, 'en>de').
backoff('en>de Dateien löschen', 20, 'en>de löschen').
backoff('en>de Dateien löschen ?', 20, 'en>de löschen ?').
backoff('en>de Seiten', 25, 'en>de').
backoff('en>de Seiten löschen', 20, 'en>de löschen').
backoff('en>de Seiten löschen ?', 20, 'en>de löschen ?').
backoff('en>de Zeilen', 25, 'en>de').
backoff('en>de Zeilen löschen', 20, 'en>de löschen').
backoff('en>de Zeilen löschen ?', 20, 'en>de löschen ?').
backoff('en>de löschen', 50, 'en>de').
backoff('en>de löschen ?', 93, 'en>de ?').
