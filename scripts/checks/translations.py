"""Lists what is missing or faulty in Qt's translation files. Usage: translations.py FILE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree


def marks(text: str) -> tuple[set[str], int]:
    """The placeholders of a text, and how many shortcut letters it marks."""
    return set(re.findall(r"%[1-9n]", text)), len(re.findall(r"&\w", text))


def faults(file: Path) -> Iterator[str]:
    for message in ElementTree.parse(file).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            forms = [form.text or "" for form in list(translation) or [translation]]
            if translation.get("type") == "unfinished" or not all(forms):
                yield f"{file.name}: no translation of {source!r}"
            elif any(marks(form) != marks(source) for form in forms):
                yield f"{file.name}: other placeholders or shortcuts in that of {source!r}"


def main() -> int:
    found = [fault for name in sys.argv[1:] for fault in faults(Path(name))]
    for fault in found:
        print(fault)
    if found:
        print("Run scripts/update-translations, and translate these with Qt Linguist.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
