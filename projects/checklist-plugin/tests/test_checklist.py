def test_each_stage_has_a_row_and_a_title_is_never_a_formula(ks_project):
    ks_project.write(
        {
            "campaign.yaml": "title: Test\nplugins: {checklist: {children: [A, B]}}",
            "stages/1.yaml": "title: =1+1\nbox: 1x3\npuzzle: 1.3",
        }
    ).build()
    rows = ks_project.output("checklist.csv").decode("utf-8-sig").splitlines()
    assert rows == ["Stage,Title,Board,Level,A,B", "1,'=1+1,1x3 (box 1x3),starter"]
