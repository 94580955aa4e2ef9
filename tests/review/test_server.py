import http.client
import signal
import subprocess
import sys
from urllib.parse import urlencode, urlsplit

import pytest

from pyfocl import InputError
from pyfocl.review import Server


def ask(address, path="", form=None, **headers):
    url = urlsplit(address)
    connection = http.client.HTTPConnection(url.hostname, url.port, timeout=30)
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    target = path if path.startswith("/") else url.path + path
    connection.request("POST" if form else "GET", target, form and urlencode(form), headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def test_only_its_own_page_with_the_token_gets_in(verbs, serve):
    address = serve(verbs)
    (rule,) = verbs.rules(limit=1)
    form, own = {"id": rule.id, "was": rule.text}, f"http://{urlsplit(address).netloc}"
    assert urlsplit(address).hostname == "127.0.0.1"
    assert urlsplit(address).path != urlsplit(serve(verbs)).path
    refused = [
        ask(address, "/"),
        ask(address, "/wrong/reject", form),
        ask(address, "/%C3%A4/"),
        ask(address, Host="other.example"),
        ask(address, "reject", form, Origin="http://other.example"),
        ask(address, "reject", form, Origin="null"),
    ]
    assert [response.status for response in refused] == [403] * 6
    assert verbs.decisions() == []
    assert ask(address, "reject", form, Origin=own).status == 200
    assert "default-src 'self'" in ask(address).headers["Content-Security-Policy"]


@pytest.mark.parametrize("name", ["verbs", "phrases", "clothes", "clustered"])
def test_every_page_opens_for_every_kind_of_rulebook(name, request, serve):
    address = serve(request.getfixturevalue(name))
    queues = [f"queues/{queue}" for queue in ("pairs", "classes", "changes", "uncovered")]
    pages = ["", "?page=99&id=gone", "?new=", "try?text=x", "hierarchy?search=a", "decisions"]
    assert {page: ask(address, page).status for page in pages + queues} == dict.fromkeys(
        pages + queues, 200
    )


def test_a_file_broken_meanwhile_is_reported_with_its_line(clothes, serve):
    address = serve(clothes)
    (clothes.path / "new.ale").write_text("\n[broken")
    response = ask(address)
    assert response.status == 400
    assert "new.ale:2" in response.text


def test_a_port_in_use_is_reported(verbs, serve):
    with pytest.raises(InputError, match="port"):
        Server(verbs, urlsplit(serve(verbs)).port)


def test_the_command_prints_its_address_and_stops_on_ctrl_c(verbs):
    command = [sys.executable, "-m", "pyfocl", "review", verbs.path, "--no-browser"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "tsukau" in ask(process.stdout.readline().strip()).text
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()
