"""Writes the XMP metadata that PDF/X and PDF/UA require. It must agree with the PDF's document information."""

from collections.abc import Sequence
from html import escape


def xmp_packet(
    title: str, author: str, subject: str, producer: str, date: str, digest: bytes, standards: Sequence[str]
) -> bytes:
    """`digest` has 16 bytes that identify the document. Each of `standards` is a list of XML attributes."""
    title, author, subject, producer = (
        escape("".join(each if each >= " " else " " for each in text)) for text in (title, author, subject, producer)
    )
    identity = "-".join(digest[start:end].hex() for start, end in ((0, 4), (4, 6), (6, 8), (8, 10), (10, 16)))
    return f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" {" ".join(standards)}
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:CreatorTool="kitpress"
 xmp:CreateDate="{date}" xmp:ModifyDate="{date}" xmp:MetadataDate="{date}"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmpMM:DocumentID="uuid:{identity}" xmpMM:InstanceID="uuid:{identity}"
 xmpMM:VersionID="1" xmpMM:RenditionClass="default"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" pdf:Producer="{producer}" pdf:Trapped="False"
 xmlns:dc="http://purl.org/dc/elements/1.1/" dc:format="application/pdf">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{subject}</rdf:li></rdf:Alt></dc:description>
<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>""".encode(errors="replace")
