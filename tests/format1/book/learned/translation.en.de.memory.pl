spacing(en, de, false, false).
memory('delete 2 files ?', en, de, m971c771039e314, 'Delete 2 files ?', '2 Dateien löschen ?', []).
memory('delete 3 pages ?', en, de, mef8975ff5664e2, 'Delete 3 pages ?', '3 Seiten löschen ?', []).
memory('delete 4 rows ?', en, de, m5211bbcd83a867, 'Delete 4 rows ?', '4 Zeilen löschen ?', []).
