// The lexical units of every corpus, and the frames that they evoke.
MATCH (unit:LexicalUnit)-[link:EVOKES]->()
RETURN [unit, link] AS item
