"""The tree of categories."""

from flask import Blueprint, Response, render_template, request, url_for

from pyfocl.review.session import book, done

pages = Blueprint("hierarchy", __name__)
SHOWN = 200  # of any one list; the search finds the rest


@pages.get("/hierarchy")
def tree() -> str:
    categories, search = book().categories(), request.args.get("search", "").strip()
    name = request.args.get("name") or next(iter(categories.roots), None)
    return render_template(
        "hierarchy.html",
        categories=categories,
        search=search,
        matches=categories.search(search) if search else None,
        category=name and categories[name],
        path=categories.path(name) if name else [],
        using=name and book().rules(category=name, order="uses", limit=SHOWN),
        most=SHOWN,
    )


@pages.post("/rename")
def rename() -> Response:
    book().rename_category(request.form["old"], request.form["new"])
    made = book().decisions()[-1]
    return done(made, url_for(".tree", name=made.subject))
