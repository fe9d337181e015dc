-- today: 2024-09-16
CREATE TABLE school_accountability AS SELECT y "Reporting Year", '0'||(410+s%5) "LEA Code", ['Ashford','Bell County','Clearwater','Dover','Eastlake'][1+s%5] "LEA Name", 3000+s "School Code", ['Lincoln','Jefferson','Oakwood','Maple Grove','Kennedy','Hillcrest','Parkview','Roosevelt','Sunset','Westfield','Franklin','Pinecrest','Madison','Valley','Edison','Northside','Carver','Highland'][1+s//3]||' '||['Elementary','Middle','High'][1+s%3] "School Name", ['Elementary','Middle','High'][1+s%3] "School Level", CASE WHEN rnd(s,'c')<.18 THEN 'Yes' ELSE 'No' END "Charter Indicator", CASE WHEN p>.5 THEN 'Yes' ELSE 'No' END "Title I Status", num(s,'e',260,560)*(1+s%3)+num(k,'e',-25,25)-(y-2019)*4 "Total Enrollment (Oct 1)", ("Total Enrollment (Oct 1)"*(.15+p*.65))::INT "Free/Reduced Lunch Eligible Count", ("Total Enrollment (Oct 1)"*(.02+rnd(s,'l')*.2))::INT "English Learner Count", ("Total Enrollment (Oct 1)"*(.09+rnd(k,'i')*.07))::INT "Students with Disabilities Count", round("Total Enrollment (Oct 1)"/(13+rnd(k,'t')*7),1) "Classroom Teacher FTE", round(97-p*5-rnd(k,'a')*2,2) "Average Daily Attendance Rate (%)", ("Total Enrollment (Oct 1)"*(.05+p*.14+rnd(k,'ca')*.04+(y>2020)::INT*.05))::INT "Chronically Absent Count", num(k,'s',0,28)*(1+s%3) "Out-of-School Suspensions", CASE WHEN y<>2020 THEN round(72-p*35+rnd(k,'r')*9,1) END "ELA Percent Proficient", CASE WHEN y<>2020 THEN round(66-p*36+rnd(k,'m')*10,1) END "Mathematics Percent Proficient", CASE WHEN s%3=2 THEN round(96-p*16-rnd(k,'g')*4,1) END "4-Year Cohort Graduation Rate (%)", num(s,'x',9800,14500)+(y-2019)*380+num(k,'x',0,300) "Per-Pupil Expenditure ($)" FROM (SELECT s,y,s*10000+y k,rnd(s,'p') p FROM range(54) a(s), range(2019,2025) b(y)) ORDER BY 1,4;
--? How many students did we have in 2024?
SELECT sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2024
--? enrollment by district 2024
SELECT sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2024 GROUP BY "LEA Name"
--? How many charter schools are there?
SELECT count(DISTINCT "School Code") FROM school_accountability WHERE "Charter Indicator"='Yes'
--? suspensions in middle schools last year
SELECT sum("Out-of-School Suspensions") FROM school_accountability WHERE "Reporting Year"=2023 AND "School Level"='Middle'
--? Graduation rate at Kennedy High in 2023
SELECT "4-Year Cohort Graduation Rate (%)" FROM school_accountability WHERE "Reporting Year"=2023 AND "School Name"='Kennedy High'
--? average math proficiency by school level this year
SELECT avg("Mathematics Percent Proficient") FROM school_accountability WHERE "Reporting Year"=2024 GROUP BY "School Level"
SELECT sum("Mathematics Percent Proficient"*"Total Enrollment (Oct 1)")/sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2024 GROUP BY "School Level"
--? How many teachers in Dover in 2024?
SELECT sum("Classroom Teacher FTE") FROM school_accountability WHERE "Reporting Year"=2024 AND "LEA Name"='Dover'
--? how many schools had attendance below 92% in 2024
SELECT count(*) FROM school_accountability WHERE "Reporting Year"=2024 AND "Average Daily Attendance Rate (%)"<92
--? How many special ed kids do we have this year?
SELECT sum("Students with Disabilities Count") FROM school_accountability WHERE "Reporting Year"=2024
--? Which school did best in reading in 2024?
/*first*/ SELECT "School Name" FROM school_accountability WHERE "Reporting Year"=2024 ORDER BY "ELA Percent Proficient" DESC
--? what did we spend per child at Oakwood Middle in 2022
SELECT "Per-Pupil Expenditure ($)" FROM school_accountability WHERE "Reporting Year"=2022 AND "School Name"='Oakwood Middle'
--? What's our biggest school right now?
/*first*/ SELECT "School Name" FROM school_accountability WHERE "Reporting Year"=2024 ORDER BY "Total Enrollment (Oct 1)" DESC
--? student teacher ratio in 2024
/*among*/ SELECT sum("Total Enrollment (Oct 1)")/sum("Classroom Teacher FTE") FROM school_accountability WHERE "Reporting Year"=2024
/*among*/ SELECT avg("Total Enrollment (Oct 1)"/"Classroom Teacher FTE") FROM school_accountability WHERE "Reporting Year"=2024
--? What percent of students qualify for free lunch this year?
/*among*/ SELECT sum("Free/Reduced Lunch Eligible Count")/sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2024
--? chronic absence rate by district in 2023
SELECT sum("Chronically Absent Count")/sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2023 GROUP BY "LEA Name"
--? enrollment trend
SELECT sum("Total Enrollment (Oct 1)") FROM school_accountability GROUP BY "Reporting Year"
--? Do charters do better in math than other schools?
/*among*/ SELECT avg("Mathematics Percent Proficient") FROM school_accountability GROUP BY "Charter Indicator"
/*among*/ SELECT avg("Mathematics Percent Proficient") FROM school_accountability WHERE "Reporting Year"=2024 GROUP BY "Charter Indicator"
--? English learners 2019 vs 2024
/*among*/ SELECT sum("English Learner Count") FROM school_accountability WHERE "Reporting Year" IN (2019,2024) GROUP BY "Reporting Year"
--? 5 schools with the worst attendance in 2024
SELECT "School Name" FROM school_accountability WHERE "Reporting Year"=2024 ORDER BY "Average Daily Attendance Rate (%)" LIMIT 5
--? Which district had the most suspensions in 2022?
/*first*/ SELECT "LEA Name" FROM school_accountability WHERE "Reporting Year"=2022 GROUP BY 1 ORDER BY sum("Out-of-School Suspensions") DESC
--? How many students did we have in 2024? >> high schools only
SELECT sum("Total Enrollment (Oct 1)") FROM school_accountability WHERE "Reporting Year"=2024 AND "School Level"='High'
--? Graduation rate at Kennedy High in 2023 >> and in 2021?
SELECT "4-Year Cohort Graduation Rate (%)" FROM school_accountability WHERE "Reporting Year"=2021 AND "School Name"='Kennedy High'
--? How many teachers in Dover in 2024? >> what about Ashford
SELECT sum("Classroom Teacher FTE") FROM school_accountability WHERE "Reporting Year"=2024 AND "LEA Name"='Ashford'
--? average teacher salary by district
--? How many girls are enrolled in 2024?
