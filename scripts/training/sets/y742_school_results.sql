-- today: 2024-10-21
-- weight: 3
CREATE TABLE school_directory AS SELECT 3100+i AS SCH_CD, ['Lincoln','Maplewood','Riverbend','Oak Grove','Jefferson','Hillcrest','Sunnyside','Westgate','Kennedy','Pinecrest','Lakeview','Franklin','Meadowbrook','Stonebridge','Roosevelt','Fairview'][1+i%16]||[' Elementary',' Middle'][1+i//16] AS "SCH_NAME", ['Ashford','Bay City','Carver','Dalton'][1+num(i,'d',0,3)]||' Unified' AS "LEA_NAME", ['Elementary','Middle'][1+i//16] AS SCH_LEVEL, CASE WHEN i%5=2 THEN 'Yes' ELSE 'No' END AS "CHARTER_YN", num(i,'f',12,88) AS "FRL_PCT", CASE WHEN "FRL_PCT">50 THEN 'Yes' ELSE 'No' END AS "TITLE_I_YN", pick(i,'l',['Suburb','City','Rural']) AS "LOCALE", num(i,'t',16,44) AS "TCHR_FTE" FROM range(32) t(i);
CREATE TABLE _a AS SELECT *, CASE WHEN SCH_LEVEL='Middle' THEN g+3 ELSE g END gr, SCH_CD||'-'||y||'-'||g j, j||s i, num(j,'e',50,130) e, e-num(i,'t',0,7) t, (t*(.78-"FRL_PCT"*.005+(y-2021)*.016-(s='Mathematics')::INT*.07+rnd(i,'p')*.14-.07))::INT p FROM school_directory, range(2021,2025) a(y), range(3,6) b(g), unnest(['English Language Arts','Mathematics','Science']) c(s) WHERE s<>'Science' OR g=5;
CREATE TABLE assessment_results AS SELECT y AS "TEST_YEAR", SCH_CD, gr AS "GRADE_LVL", s AS "SUBJECT_AREA", e AS "N_ELIGIBLE", t AS "N_TESTED", ((t-p)*.4)::INT AS N_LVL1_BELOW_BASIC, t-p-N_LVL1_BELOW_BASIC AS N_LVL2_BASIC, p-(p*.3)::INT AS N_LVL3, (p*.3)::INT AS "N_LVL4_ADVANCED", p AS "N_PROF_OR_ABOVE", round(100*p/t,1) AS "PCT_PROF_OR_ABOVE", round(430+p/t*130+rnd(i,'s')*10,1) AS "MEAN_SCALE_SCORE" FROM _a;
--? How many students were tested in math this year?
SELECT sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics'
--? average scale score by subject in 2024
SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 GROUP BY "SUBJECT_AREA"
SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 GROUP BY "SUBJECT_AREA"
--? How many charter schools are there?
SELECT count(*) FROM school_directory WHERE "CHARTER_YN"='Yes'
--? schools per district
SELECT count(*) FROM school_directory GROUP BY "LEA_NAME"
--? Lincoln Elementary average math score 2024
SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' AND "SCH_NAME"='Lincoln Elementary'
SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' AND "SCH_NAME"='Lincoln Elementary'
--? number of students advanced in science in 2023
SELECT sum("N_LVL4_ADVANCED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2023 AND "SUBJECT_AREA"='Science'
--? Students below basic in math by grade, 2024
SELECT sum(N_LVL1_BELOW_BASIC) FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' GROUP BY "GRADE_LVL"
--? how many Title I schools in Carver
SELECT count(*) FROM school_directory WHERE "TITLE_I_YN"='Yes' AND "LEA_NAME" LIKE 'Carver%'
--? How many third graders passed reading this year?
SELECT sum("N_PROF_OR_ABOVE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA" LIKE 'English%' AND "GRADE_LVL"=3
--? how many teachers do we have in Ashford
SELECT sum("TCHR_FTE") FROM school_directory WHERE "LEA_NAME" LIKE 'Ash%'
--? Which school has the highest share of kids on free lunch?
/*first*/ SELECT "SCH_NAME" FROM school_directory GROUP BY "SCH_NAME" ORDER BY max("FRL_PCT") DESC
--? how many kids missed the math test in 2024
SELECT sum("N_ELIGIBLE"-"N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics'
--? Math proficiency rate in 2024
/*among*/ SELECT sum("N_PROF_OR_ABOVE")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics'
/*among*/ SELECT avg("PCT_PROF_OR_ABOVE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics'
--? ELA proficiency by district this year
SELECT sum("N_PROF_OR_ABOVE")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA" LIKE 'English%' GROUP BY "LEA_NAME"
SELECT avg("PCT_PROF_OR_ABOVE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA" LIKE 'English%' GROUP BY "LEA_NAME"
--? What was our test participation rate in 2023?
/*among*/ SELECT sum("N_TESTED")/sum("N_ELIGIBLE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2023
/*among*/ SELECT avg("N_TESTED"/"N_ELIGIBLE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2023
--? math proficiency trend
SELECT sum("N_PROF_OR_ABOVE")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "SUBJECT_AREA"='Mathematics' GROUP BY "TEST_YEAR"
SELECT avg("PCT_PROF_OR_ABOVE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "SUBJECT_AREA"='Mathematics' GROUP BY "TEST_YEAR"
--? Did charters have higher scale scores than other schools in 2024?
/*among*/ SELECT (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='Yes' AND "TEST_YEAR"=2024), (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='No' AND "TEST_YEAR"=2024)
/*among*/ SELECT (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='Yes' AND "TEST_YEAR"=2024) - (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='No' AND "TEST_YEAR"=2024)
/*among*/ SELECT (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='Yes' AND "TEST_YEAR"=2024), (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='No' AND "TEST_YEAR"=2024)
/*among*/ SELECT (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='Yes' AND "TEST_YEAR"=2024) - (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "CHARTER_YN"='No' AND "TEST_YEAR"=2024)
--? science scores 2024 vs 2021
/*among*/ SELECT (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science'), (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science')
/*among*/ SELECT (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science') - (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science')
/*among*/ SELECT (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science') / (SELECT avg("MEAN_SCALE_SCORE") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science') - 1
/*among*/ SELECT (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science'), (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science')
/*among*/ SELECT (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science') - (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science')
/*among*/ SELECT (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science') / (SELECT sum("MEAN_SCALE_SCORE"*"N_TESTED")/sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2021 AND "SUBJECT_AREA"='Science') - 1
--? Top 5 schools for math proficiency in 2024
SELECT "SCH_NAME" FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' GROUP BY "SCH_NAME" ORDER BY sum("N_PROF_OR_ABOVE")/sum("N_TESTED") DESC LIMIT 5
SELECT "SCH_NAME" FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' GROUP BY "SCH_NAME" ORDER BY avg("PCT_PROF_OR_ABOVE") DESC LIMIT 5
--? Which district has the lowest average science score?
/*first*/ SELECT "LEA_NAME" FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "SUBJECT_AREA"='Science' GROUP BY "LEA_NAME" ORDER BY avg("MEAN_SCALE_SCORE")
--? How many students were tested in math this year? >> by district
SELECT sum("N_TESTED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Mathematics' GROUP BY "LEA_NAME"
--? number of students advanced in science in 2023 >> and 2024?
SELECT sum("N_LVL4_ADVANCED") FROM assessment_results JOIN school_directory USING(SCH_CD) WHERE "TEST_YEAR"=2024 AND "SUBJECT_AREA"='Science'
--? schools per district >> just the rural ones
SELECT count(*) FROM school_directory WHERE "LOCALE"='Rural' GROUP BY "LEA_NAME"
--? How did girls do compared with boys in math?
--? attendance rate by school
