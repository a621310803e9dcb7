from tests.api.calls import code
from wherein.api.limits import MAX_BODY_BYTES


def test_the_proxy_hides_the_metrics(ann):
    assert code(ann.get(ann.base_url.join("/metrics"))) == (404, "not-found")


def test_a_refusal_before_the_body_is_read_gets_through_the_proxy(ann):
    answer = ann.post("/check", content=bytes(MAX_BODY_BYTES + 1))
    assert code(answer) == (413, "too-large")
    assert "8 MB" in answer.text
