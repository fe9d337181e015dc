-- today: 2024-09-16
-- weight: 3
CREATE TABLE SCHOOL_DIRECTORY AS SELECT 'S'||(4100+i) "State School ID", ['LINCOLN','JEFFERSON','ROOSEVELT','KENNEDY','DOUGLASS','CHAVEZ','EDISON','FRANKLIN','WHITMAN','CARVER','MADISON','HAMILTON','TUBMAN','AUDUBON','EMERSON','GARFIELD','HAWTHORNE','IRVING','MARSHALL','MONROE','SEQUOIA','TWAIN','WEBSTER','WILSON'][i%24+1]||' '||['ELEMENTARY','MIDDLE SCHOOL','HIGH SCHOOL'][i//24+1] "School Name", pick(i,'d',['RIVERTON UNIFIED','PINE VALLEY','CLAYTON CITY','MESA GRANDE','NORTH FORK']) "Local Education Agency (LEA) Name", ['ELEMENTARY','MIDDLE','HIGH'][i//24+1] "School Level", CASE WHEN rnd(i,'c')<.2 THEN 'Y' ELSE 'N' END "Charter Indicator", CASE WHEN rnd(i,'p')>.5 THEN 'Y' ELSE 'N' END "Title I Status", pick(i,'l',['CITY','SUBURB','RURAL','TOWN']) "Locale Classification" FROM range(72) r(i);
CREATE TABLE ANNUAL_REPORT_CARD AS SELECT y "Reporting Year", 'S'||(4100+i) "State School ID", num(i,'e',280,620)*(1+i//48)+num(k,'e',0,40)-(y-2020)*6 "Total Enrollment (October Count)", round("Total Enrollment (October Count)"*(.12+.7*p))::INT "# Eligible for Free or Reduced-Price Meals", round("Total Enrollment (October Count)"*rnd(i,'el')*.28)::INT "# English Learners", round("Total Enrollment (October Count)"*(.08+rnd(k,'sw')*.09))::INT "# Students with Disabilities (IEP)", round("Total Enrollment (October Count)"/(14+8*rnd(k,'t')),1) "Classroom Teachers (FTE)", round(96-p*5-rnd(k,'a')*3,1) "Average Daily Attendance Rate (%)", round("Total Enrollment (October Count)"*(.06+p*.2+rnd(k,'ca')*.07))::INT "# Chronically Absent", round(72-p*38+rnd(k,'r')*11,1) "ELA - % Met or Exceeded Standard", round(64-p*40+rnd(k,'m')*12+(y-2020),1) "Mathematics - % Met or Exceeded Standard", CASE WHEN i>=48 THEN round(95-p*17+rnd(k,'g')*4,1) END "4-Year Adjusted Cohort Graduation Rate (%)", num(k,'s',0,22)*(1+i//24) "Out-of-School Suspensions", num(i,'x',10500,16500)+(y-2020)*430+num(k,'x',0,500) "Per-Pupil Expenditure ($)", CASE WHEN p>.85 THEN 'COMPREHENSIVE SUPPORT' WHEN p>.68 THEN 'TARGETED SUPPORT' ELSE 'GOOD STANDING' END "ESSA Accountability Status" FROM (SELECT i,y,i||'-'||y k,rnd(i,'p') p FROM range(72) r(i), range(2021,2025) q(y));
--? How many students did we have in 2024?
SELECT sum("Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? how many charter schools
SELECT count(*) FROM SCHOOL_DIRECTORY WHERE "Charter Indicator"='Y'
--? 2024 enrollment by district
SELECT sum("Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 GROUP BY "Local Education Agency (LEA) Name"
--? Graduation rate at Lincoln High in 2023
SELECT "4-Year Adjusted Cohort Graduation Rate (%)" FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2023 AND "School Name"='LINCOLN HIGH SCHOOL'
--? suspensions in middle schools 2024
SELECT sum("Out-of-School Suspensions") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 AND "School Level"='MIDDLE'
--? Average attendance in 2024
SELECT avg("Average Daily Attendance Rate (%)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
SELECT weighted_avg("Average Daily Attendance Rate (%)","Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? how many teachers in Pine Valley this year
SELECT sum("Classroom Teachers (FTE)") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 AND "Local Education Agency (LEA) Name"='PINE VALLEY'
--? How many schools had over 800 students in 2024?
SELECT count(*) FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024 AND "Total Enrollment (October Count)">800
--? How many special ed kids in 2024?
SELECT sum("# Students with Disabilities (IEP)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? which school did best in reading in 2024
/*first*/ SELECT "School Name" FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 ORDER BY "ELA - % Met or Exceeded Standard" DESC
--? What did we spend per child in 2023?
SELECT avg("Per-Pupil Expenditure ($)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2023
SELECT weighted_avg("Per-Pupil Expenditure ($)","Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2023
--? how many ESL students this year
SELECT sum("# English Learners") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? What percent of students qualified for free lunch in 2024?
/*among*/ SELECT sum("# Eligible for Free or Reduced-Price Meals")/sum("Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? student teacher ratio 2024
/*among*/ SELECT sum("Total Enrollment (October Count)")/sum("Classroom Teachers (FTE)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
/*among*/ SELECT avg("Total Enrollment (October Count)"/"Classroom Teachers (FTE)") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year"=2024
--? share of our schools that are rural
/*among*/ SELECT avg(("Locale Classification"='RURAL')::INT) FROM SCHOOL_DIRECTORY
--? Enrollment trend
SELECT sum("Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD GROUP BY "Reporting Year"
--? Did charters beat other schools in math in 2024?
/*among*/ SELECT avg("Mathematics - % Met or Exceeded Standard") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 GROUP BY "Charter Indicator"
/*among*/ SELECT weighted_avg("Mathematics - % Met or Exceeded Standard","Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 GROUP BY "Charter Indicator"
--? chronic absentees 2022 vs 2024
/*among*/ SELECT sum("# Chronically Absent") FROM ANNUAL_REPORT_CARD WHERE "Reporting Year" IN (2022,2024) GROUP BY "Reporting Year"
--? 5 lowest schools for math in 2024
SELECT "School Name" FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 ORDER BY "Mathematics - % Met or Exceeded Standard" LIMIT 5
--? Which district had the most suspensions in 2023?
/*first*/ SELECT "Local Education Agency (LEA) Name" FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2023 GROUP BY 1 ORDER BY sum("Out-of-School Suspensions") DESC
--? How many students did we have in 2024? >> just high schools
SELECT sum("Total Enrollment (October Count)") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2024 AND "School Level"='HIGH'
--? Graduation rate at Lincoln High in 2023 >> and Edison High?
SELECT "4-Year Adjusted Cohort Graduation Rate (%)" FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2023 AND "School Name"='EDISON HIGH SCHOOL'
--? suspensions in middle schools 2024 >> and the year before
SELECT sum("Out-of-School Suspensions") FROM ANNUAL_REPORT_CARD JOIN SCHOOL_DIRECTORY USING("State School ID") WHERE "Reporting Year"=2023 AND "School Level"='MIDDLE'
--? average teacher salary by district
--? Which high school has the best SAT scores?
