"""The hierarchy as a Graphviz drawing. `--set root=CATEGORY` draws only what lies below that."""

from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import reaching
from pyfocl.model.knowledge import Knowledge
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.exports.hierarchy import NOTE, hierarchy_links

# Graphviz reads entities and backslash escapes inside labels.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "&": "&amp;"})


def export(request: Request) -> Export:
    links = hierarchy_links(request.book.contents())
    if root := request.settings.option("root", ""):
        links = reaching(Knowledge(links), [root]).is_a
        if not links:
            raise InputError(f"--set root: nothing lies below {root}")
    edges = (" -> ".join(f'"{name.translate(_ESCAPES)}"' for name in link) for link in links)
    lines = ["rankdir=RL", "node [shape=box]", *edges]
    return Export("digraph hierarchy {\n" + "".join(f"  {x};\n" for x in lines) + "}\n", [NOTE])
