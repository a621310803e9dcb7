"""A small application, in each form that training reads."""

TITLE = "DOOR STOP WITH LED"
ABSTRACT = (
    "A door stop comprising a base (12) and a plunger that slides in said base. A coil spring "
    "urges the plunger toward the floor, and an LED on the base lights when the plunger touches "
    "the floor. A rubber pad on the plunger keeps the door from creeping over tiles or wood."
)
BRIEFS = ["FIG. 1 is a section through a door stop.", "FIG. 2 is a flowchart of a method."]
FILLER = "The parts may be cast, stamped or moulded in any way that suits the maker and the budget."
DESCRIPTION = [
    "FIG. 1 shows a door stop 10.",
    "The door stop 10 has a base 12 and a plunger 14 that is slidable in a bore of the base 12. "
    "The plunger 14 carries a pad 18. FIG. 2 tells how it is used. A coil spring 16 is coupled to "
    "the base 12 and urges the plunger 14 toward the floor.",
    f"{FILLER} {FILLER} {FILLER}",
    f"Paint is optional. {FILLER} {FILLER} {FILLER}",
    f"The pad 18 may be made of vulcanized natural rubber, and such a pad 18 grips well. {FILLER} "
    "A pad 18 of vulcanized natural rubber also lasts for years.",
    "FIG. 2 shows a method 200 of holding a door open. At block 202, the method 200 includes "
    "pressing a pedal to lower a plunger onto the floor. The pedal is pressed by foot, and the "
    "plunger stays down on the floor until the pedal is pressed again.",
]
CLAIMS = [
    "1. A door stop comprising: a base; a plunger slidable in a bore of the base; a coil spring "
    "coupled to the base and urging the plunger toward the floor; and a pad on the plunger.",
    "2. The door stop of claim 1, wherein the pad is made of vulcanized natural rubber.",
    "3. A method comprising: pressing a pedal to lower a plunger onto the floor.",
    "4. The door stop of claim 1, wherein the coil spring is plated with gold in a vacuum.",
]
SECTIONS = {"BRIEF DESCRIPTION OF THE DRAWINGS": BRIEFS, "DETAILED DESCRIPTION": DESCRIPTION}
RECORD = {
    "id": "stop",
    "title": TITLE,
    "abstract": ABSTRACT,
    "claims": CLAIMS,
    "sections": [{"heading": name, "paragraphs": texts} for name, texts in SECTIONS.items()],
}
LINES = [TITLE, *(t for name, texts in SECTIONS.items() for t in (name, *texts))]
LINES += ["CLAIMS", *CLAIMS, "ABSTRACT", ABSTRACT]

_DESCRIPTION = "".join(
    f"<heading>{name}</heading>\n" + "".join(f"<p>{text}</p>\n" for text in texts)
    for name, texts in SECTIONS.items()
)
XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<us-patent-grant><data><invention-title>{TITLE}</invention-title></data>
<abstract><p>{ABSTRACT}</p></abstract><description>{_DESCRIPTION}</description>
<claims>{"".join(f"<claim><claim-text>{text}</claim-text></claim>" for text in CLAIMS)}</claims>
</us-patent-grant>
"""
