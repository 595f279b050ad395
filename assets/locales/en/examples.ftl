## Ready-made tests. A .test reads after “test positive on”, and a .condition after “have”.

example-screening =
    .label = Screening at 2%

example-rare =
    .label = A good test, a rare disease

example-very-specific =
    .label = 99% specific, half false alarms

example-always-negative =
    .label = Always negative, 99% accurate

example-mammography =
    .label = Mammography screening
    .test = mammography
    .condition = breast cancer
    .setting = US community screening, 2007–2013, counted by examination.

example-covid-antigen-symptomatic =
    .label = COVID antigen, with symptoms
    .test = the antigen test
    .condition = SARS-CoV-2
    .setting = Sofia rapid test against RT-PCR, in people with symptoms on two Wisconsin campuses, autumn 2020.

example-covid-antigen-asymptomatic =
    .label = COVID antigen, no symptoms
    .test = the antigen test
    .condition = SARS-CoV-2
    .setting = Sofia rapid test against RT-PCR, in people without symptoms on two Wisconsin campuses, autumn 2020. With symptoms it was twice as sensitive.

example-fit =
    .label = FIT for colorectal cancer
    .test = FIT
    .condition = colorectal cancer
    .setting = Faecal immunochemical test in average-risk adults without symptoms. 19 studies pooled, with varying cut-offs.

example-d-dimer =
    .label = D-dimer for embolism
    .test = D-dimer
    .condition = pulmonary embolism
    .setting = Suspected pulmonary embolism; a meta-analysis.

example-hs-troponin =
    .label = Troponin T on arrival
    .test = troponin T
    .condition = myocardial infarction
    .setting = High-sensitivity troponin T on arrival in the emergency department, for suspected myocardial infarction. 9 studies pooled.

example-hiv-acute =
    .label = Acute HIV, antigen/antibody
    .test = the HIV assay
    .condition = acute HIV
    .setting = Fourth-generation assay after a negative rapid test, in US STI clinics and community programmes. Acute infection only, not established HIV.

example-nipt-trisomy-21 =
    .label = Prenatal DNA screening
    .test = cell-free DNA
    .condition = a trisomy 21 pregnancy
    .setting = Screening for Down syndrome. 41 studies pooled, projected to a general obstetric population.

example-psa-symptomatic =
    .label = PSA, men with symptoms
    .test = PSA
    .condition = prostate cancer
    .setting = Men with symptoms, mostly in secondary care; 19 studies pooled. Not screening figures, and verification bias is likely.

example-idx-dr =
    .label = AI for diabetic retinopathy
    .test = IDx-DR
    .condition = retinopathy
    .setting = More than mild diabetic retinopathy, in people with diabetes in primary care. These are the paper’s headline rates.

example-epic-sepsis =
    .label = Epic sepsis alert
    .test = the Epic model
    .condition = sepsis
    .setting = A score of 6 or more in adult hospital stays, Michigan Medicine, 2018–2019. The specificity is quoted second-hand.

example-wong-2021 =
    .label = Sepsis alerts, from counts
    .test = the Epic model
    .condition = sepsis
    .setting = A score of 6 or more in 38,455 adult hospital stays, Michigan Medicine, 2018–2019. It alerted in 6,971, and missed 1,709 of 2,552 with sepsis. Repeat alerts in a stay are not counted, so the real workload is higher.

example-lung-ct =
    .label = Low-dose CT for lung cancer
    .test = low-dose CT
    .condition = lung cancer
    .setting = National Lung Screening Trial, second annual screen.

example-hpv =
    .label = HPV test for cervical screening
    .test = the HPV test
    .condition = CIN 2 or 3
    .setting = Cervical intraepithelial neoplasia in screening at ages 30 to 69, Canada. Corrected for verification bias.

example-pap =
    .label = Pap test for cervical screening
    .test = the Pap test
    .condition = CIN 2 or 3
    .setting = Cervical intraepithelial neoplasia in screening at ages 30 to 69, Canada. Corrected for verification bias.

example-phq-9 =
    .label = PHQ-9 for depression
    .test = the PHQ-9
    .condition = major depression
    .setting = A score of 10 or more against a semi-structured interview. 29 studies pooled.

## Where their numbers come from

examples-prevalence = { $origin ->
    [reported] The { $prevalence } prevalence is as reported.
    [derived] The { $prevalence } prevalence is worked out from the reported figures.
   *[illustrative] The { $prevalence } prevalence is illustrative, not from the source.
}
