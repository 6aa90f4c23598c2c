"""An audit as a page or as JSON."""

from dataclasses import asdict

from advisor.clinic.audit.buckets import CATEGORIES, NO_RULE, WORDS, Bucket
from advisor.clinic.audit.ledger import Audit
from advisor.clinic.money import Money, how_to_price
from advisor.clinic.page import Page
from advisor.output.text import count
from advisor.prices.rates import NEW_TOKENIZER_GROWTH
from advisor.prices.table import PriceTable

_SHOWN = 10


def as_json(audit: Audit, prices: PriceTable, with_rules: bool) -> dict[str, object]:
    def totals(bucket: Bucket | None) -> dict[str, object]:
        return {
            "calls": len(audit.within(bucket)),
            "spend_usd": audit.spend(bucket).usd,
            "projected_usd": audit.projected(bucket).usd,
            "cost_bound": audit.spend(bucket).bound,
        }

    result = {
        **totals(None),
        "saving_usd": audit.saving().usd,
        "eliminable_share": audit.share(audit.spend(Bucket.ELIMINABLE)),
        "estimated": audit.guessed > 0,
        "guessed_calls": audit.guessed,
        "routable_model": audit.routable_model,
        "buckets": {bucket: totals(bucket) for bucket in Bucket},
        "unpriced_models": dict(audit.unpriced()),
        "bad_lines": [asdict(line) for line in audit.bad_lines],
        "caveats": _caveats(audit, prices),
    }
    if with_rules:
        used = [
            {"bucket": bucket, "rule": rule, "calls": calls}
            for (bucket, rule), calls in audit.rules_used.items()
        ]
        result["rules"] = {"categories": CATEGORIES, "task_words": WORDS, "used": used}
    return result


def write(page: Page, audit: Audit, prices: PriceTable, with_rules: bool) -> None:
    page.heading(
        f"Audit of {count(len(audit.entries), 'call')}{' (estimated)' * bool(audit.guessed)}"
    )
    rows = [
        [
            bucket or "all",
            f"{len(audit.within(bucket)):,}",
            str(audit.spend(bucket)),
            _percent(audit, audit.spend(bucket)),
            str(audit.projected(bucket)),
        ]
        for bucket in (*Bucket, None)
    ]
    page.table(["", "calls", "spend", "share", "projected"], rows)
    of_what = "the priced spend" if audit.unpriced() else "the spend"
    if audit.share(audit.spend(Bucket.ELIMINABLE)) is None and audit.unpriced():
        page.paragraph("The eliminable share is not known, since those calls have no price.")
    elif audit.spend().known:
        page.paragraph(
            f"{_percent(audit, audit.spend(Bucket.ELIMINABLE))} of {of_what} is eliminable. With "
            f"those calls left to a local tool, for $0, and the routable ones on "
            f"{audit.routable_model}, projected spend is {audit.projected()}: a saving of "
            f"{audit.saving()}, or {_percent(audit, audit.saving())} of {of_what}."
        )
    for caveat in _caveats(audit, prices):
        page.paragraph(caveat)
    for bad in audit.bad_lines[:_SHOWN]:
        page.item(f"line {bad.line}: {bad.problem}")
    if with_rules:
        write_rules(page, audit)


def write_rules(page: Page, audit: Audit | None = None) -> None:
    if audit:
        page.heading("Rules used")
        used = sorted(audit.rules_used.items())
        rows = [[bucket, rule, f"{calls:,}"] for (bucket, rule), calls in used]
        page.table(["bucket", "rule", "calls"], rows, left=2)
    page.heading("A known category decides")
    for bucket, names in CATEGORIES.items():
        page.item(f"{bucket}: {', '.join(names)}")
    page.heading("Otherwise the first bucket with a word of the task (* is any ending)")
    for bucket, words in WORDS.items():
        page.item(f"{bucket}: {', '.join(words)}")
    page.item("A call that fits no rule is essential.")


def _percent(audit: Audit, money: Money) -> str:
    share = audit.share(money)
    return "?" if share is None else f"{share:.0%}"


def _caveats(audit: Audit, prices: PriceTable) -> list[str]:
    caveats = []
    if audit.guessed:
        caveats.append(
            f"Estimated: {count(audit.guessed, 'call')} had no known category, so the bucket is a "
            "guess from the task and the saving may be off either way. --rules shows how."
        )
    if unsorted := audit.rules_used[Bucket.ESSENTIAL, NO_RULE]:
        caveats.append(f"Counted as essential because no rule fits: {count(unsorted, 'call')}.")
    if unpriced := audit.unpriced():
        named = (f"{model} ({count(n, 'call')}): ?" for model, n in unpriced.most_common(_SHOWN))
        caveats.append(
            f"No price for {'; '.join(named)}{'; and others' * (len(unpriced) > _SHOWN)}. "
            f"So the total is a floor. {how_to_price(unpriced)}"
        )
    if audit.rescaled:
        caveats.append(
            f"Calls from older Claude models are repriced with {NEW_TOKENIZER_GROWTH} times their "
            f"tokens, as {audit.routable_model} counts them."
        )
    caveats += prices.caveats(prices.tally([]))
    if audit.bad_lines:
        numbers = ", ".join(str(bad.line) for bad in audit.bad_lines[:_SHOWN])
        more = "; --json lists all" * (len(audit.bad_lines) > _SHOWN)
        caveats.append(
            f"Left out {count(len(audit.bad_lines), 'bad line')} ({numbers}{more}), so the totals "
            "may be too low."
        )
    return caveats
