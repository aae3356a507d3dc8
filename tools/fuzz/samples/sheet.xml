<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><dimension ref="A1:C2"/><sheetData>
<row r="1"><c r="A1" t="inlineStr"><is><t>1.3..41221.3.32.</t></is></c><c r="B1"><v>1.5</v></c><c t="b"><v>1</v></c></row>
<row r="2"><c r="A2" t="d"><v>2024-01-02</v></c><c r="B2" t="e"><v>#N/A</v></c><c r="C2" s="0"><f>B1</f><v>4</v></c></row>
</sheetData></worksheet>
