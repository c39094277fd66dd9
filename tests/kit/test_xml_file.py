from xml.etree.ElementTree import ParseError, fromstring, tostring

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kitpress.core.problems import KitError, Place
from kitpress.kit.xml_file import Places

TAGS = ["<a>", "</a>", '<a b="1">', """<a b='>' c="/"/>""", '<a  b="1" />', '<a b="1" b="2"/>', "<a b/>", "<é/>"]
BITS = [*TAGS, "<!--", "-->", "<![CDATA[", "]]>", "<?p", "?>", "</stack>", "<stack>", "&amp;", "&x;", *'>/" ', "word"]
PLACES = Places()  # one for all, since nothing may be left over from an earlier text


@given(st.lists(st.lists(st.sampled_from(BITS), max_size=5).map("".join), max_size=8))
@example(["<a>", "<!--", "-->", "</stack><stack><!--", '<!-- <a b="1"> --><é/>', "<a b='>' c=\"/\"/>", "word"])
def test_sharing_attributes_reads_what_a_plain_parser_does(texts):
    for xml in (f"<stack>{text}</stack>" for text in texts):
        try:
            expected = tostring(fromstring(xml))
        except ParseError:
            with pytest.raises(KitError):
                PLACES.parse_shared(xml, Place("a"))
        else:
            assert tostring(PLACES.parse_shared(xml, Place("a"))) == expected


def test_equal_attributes_are_one_object():
    places = Places()
    first, second = (places.parse_shared(f'<a><b c="1">{word}</b></a>', Place("a"))[0] for word in ("x", "y"))
    assert first.attrib is second.attrib
