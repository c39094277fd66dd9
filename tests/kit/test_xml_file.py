from xml.etree.ElementTree import tostring

from hypothesis import example, given
from hypothesis import strategies as st

from kitpress.core.problems import KitError, Place
from kitpress.kit.xml_file import FaceParser, Places

PARTS = ("<a>", "</a>", "<b/>", "<end/>", "</stack>", "<stack>", "</faces>", "<!--", "-->", "x", "&", '<c d="', '"/>')
faces = st.lists(st.sampled_from(PARTS), max_size=6).map(lambda parts: f"<stack>{''.join(parts)}</stack>")


def outcome(parser, xml):
    try:
        return tostring(parser.parse(xml, Place("card.xml.j2", 1)))
    except KitError as error:
        return error.problems


@example(["<stack></stack><a><stack></stack>", "<stack/>"])
@given(st.lists(faces, min_size=1, max_size=4))
def test_a_face_is_parsed_as_if_no_other_came_before_it(xmls):
    parser = FaceParser(Places())
    assert [outcome(parser, xml) for xml in xmls] == [outcome(Places(), xml) for xml in xmls]
