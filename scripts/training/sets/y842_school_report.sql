-- today: 2025-07-03
-- weight: 3
CREATE TABLE school_results AS SELECT c_Y AS "Reporting Year", c_C AS "School Code", c_E AS "Total Enrollment", c_F AS "FRPL Count", c_L AS "ELL Count", c_A AS "Chronically Absent Count", c_T AS "Teacher FTE", c_M AS "Math Pct Proficient", c_R AS "ELA Pct Proficient", c_S AS "OSS Incidents" FROM (SELECT 2022+i//80 AS c_Y, 300+i%80 AS c_C, num(c_C,'e',250,1200)+(rnd(i,'cc08_school_report2school_results')*40)::INT AS c_E, (c_E*(.2+rnd(i,'cc08_school_report3school_results')*.5))::INT AS c_F, (c_E*rnd(i,'cc08_school_report4school_results')*.2)::INT AS c_L, (c_E*rnd(i,'cc08_school_report5school_results')*.3)::INT AS c_A, round(c_E/(14+rnd(i,'cc08_school_report6school_results')*8),1) AS c_T, num(i,'cc08_school_report7school_results',25,85) AS c_M, num(i,'cc08_school_report8school_results',30,90) AS c_R, num(i,'cc08_school_report9school_results',0,60) AS c_S FROM range(240) t(i));
CREATE TABLE directory AS SELECT c_x0 AS "School Code", c_N AS "School Name", c_B AS "District", c_G AS "Grade Span", c_H AS "Charter" FROM (SELECT 300+i AS c_x0, concat(['Adams','Birch','Cedar','Dover','Elm','Foster','Grant','Hayes','Irving','Jordan'][1+i%10],' ',['Park','Hill','Lake','Grove','Ridge','Valley','Creek','Point'][1+i//10]) AS c_N, pick(i,'cc08_school_report2directory',['Fairview', 'Clayton', 'Redwood', 'Milford']) AS c_B, pick(i,'cc08_school_report3directory',['Elementary', 'Middle', 'High']) AS c_G, pick(i,'cc08_school_report4directory',['No', 'No', 'Yes']) AS c_H FROM range(80) t(i));
--? Total enrollment in 2024
SELECT sum("Total Enrollment") FROM school_results WHERE "Reporting Year"=2024
--? Total enrollment in 2024 >> by district
SELECT sum("Total Enrollment") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 GROUP BY "District"
--? How many teachers in 2024?
SELECT sum("Teacher FTE") FROM school_results WHERE "Reporting Year"=2024
--? How many teachers in 2024? >> just high schools
SELECT sum("Teacher FTE") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 AND "Grade Span" IN ('High')
--? average math proficiency 2024
SELECT avg("Math Pct Proficient") FROM school_results WHERE "Reporting Year"=2024
SELECT sum("Math Pct Proficient"*"Total Enrollment")/sum("Total Enrollment") FROM school_results WHERE "Reporting Year"=2024
--? average math proficiency 2024 >> and 2022
SELECT avg("Math Pct Proficient") FROM school_results WHERE "Reporting Year"=2022
SELECT sum("Math Pct Proficient"*"Total Enrollment")/sum("Total Enrollment") FROM school_results WHERE "Reporting Year"=2022
--? How many charter schools?
SELECT count(DISTINCT "School Name") FROM directory WHERE "Charter" IN ('Yes')
--? schools per district
SELECT count(DISTINCT "School Name") FROM directory GROUP BY "District"
--? chronically absent students in Clayton 2023
SELECT sum("Chronically Absent Count") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2023 AND "District" IN ('Clayton')
--? Adams Park enrollment last year
SELECT sum("Total Enrollment") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 AND "School Name"='Adams Park'
--? middle school students in 2022
SELECT sum("Total Enrollment") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2022 AND "Grade Span" IN ('Middle')
--? How many kids got free or reduced lunch in 2024?
SELECT sum("FRPL Count") FROM school_results WHERE "Reporting Year"=2024
--? suspensions last year
SELECT sum("OSS Incidents") FROM school_results WHERE "Reporting Year"=2024
--? How many English learners in 2024?
SELECT sum("ELL Count") FROM school_results WHERE "Reporting Year"=2024
--? Which district reads best?
/*first*/ SELECT "District" FROM school_results NATURAL JOIN directory GROUP BY "District" ORDER BY avg("ELA Pct Proficient") DESC
/*first*/ SELECT "District" FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 GROUP BY "District" ORDER BY avg("ELA Pct Proficient") DESC
--? student teacher ratio 2024
/*among*/ SELECT sum("Total Enrollment")/sum("Teacher FTE") FROM school_results WHERE "Reporting Year"=2024
--? chronic absence rate in 2024
/*among*/ SELECT sum("Chronically Absent Count")/sum("Total Enrollment") FROM school_results WHERE "Reporting Year"=2024
--? share of 2024 students in charters
/*among*/ SELECT sum("Total Enrollment") FILTER (WHERE "Charter" IN ('Yes'))/sum("Total Enrollment") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024
--? enrollment trend
SELECT sum("Total Enrollment") FROM school_results GROUP BY "Reporting Year"
--? Fairview vs Clayton math results 2024
/*among*/ SELECT avg("Math Pct Proficient") FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 AND "District" IN ('Fairview','Clayton') GROUP BY "District"
--? Did chronic absence go up from 2023 to 2024?
/*among*/ SELECT sum("Chronically Absent Count") FROM school_results WHERE "Reporting Year">2022 GROUP BY "Reporting Year"
/*among*/ SELECT sum("Chronically Absent Count")/sum("Total Enrollment") FROM school_results WHERE "Reporting Year">2022 GROUP BY "Reporting Year"
--? 5 biggest schools in 2024
SELECT "School Name" FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 GROUP BY "School Name" ORDER BY sum("Total Enrollment") DESC LIMIT 5
--? district with the fewest teachers in 2024
/*first*/ SELECT "District" FROM school_results NATURAL JOIN directory WHERE "Reporting Year"=2024 GROUP BY "District" ORDER BY sum("Teacher FTE") ASC
--? graduation rate
--? spending per pupil
