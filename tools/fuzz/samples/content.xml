<office:document-content><office:body><office:spreadsheet><table:table table:name="A">
<table:table-row table:number-rows-repeated="2"><table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="2"/>
<table:table-cell office:value-type="string"><text:p>1.3.<text:s text:c="2"/>.412</text:p></table:table-cell><table:covered-table-cell/></table:table-row>
<table:table-row><table:table-cell office:value-type="date" office:date-value="2024-01-02"/><table:table-cell office:value-type="time" office:time-value="PT01H02M03S"/></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>
