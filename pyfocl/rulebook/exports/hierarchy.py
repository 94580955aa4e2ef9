"""The hierarchy, invented categories included, as a table that `import` reads back."""

from pyfocl.formats.sheets import table_file
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Link
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.exports import Export, Request

NOTE = "This is the hierarchy alone, without senses or rules, so it gives no answers."


def hierarchy_links(contents: Contents) -> list[Link]:
    found = contents.engine(*contents.topics).findall("[A, B]", "is_a(A, B)")
    if not found:
        raise InputError("the rulebook has no hierarchy to export", contents.place)
    return list(dict.fromkeys(Link(*link) for link in found))


def export(request: Request) -> Export:
    links = hierarchy_links(request.book.contents())
    return Export(table_file(Link._fields, links, request.file), [NOTE])
