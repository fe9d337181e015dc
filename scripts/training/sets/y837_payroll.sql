-- today: 2025-07-03
-- weight: 3
CREATE TABLE earnings AS SELECT c_Y AS "Fiscal Year", c_E AS "Employee Identifier", c_K AS "Dept Code", c_U AS "Union", c_T AS "Employment Type", c_S AS "Regular Pay", c_O AS "OT Pay", c_G AS "Total Gross", c_R AS "Retirement", c_H AS "Health and Dental", c_C AS "Total Compensation" FROM (SELECT 2022+i//400 AS c_Y, 7000+i%400 AS c_E, 10+num(c_E,'k',0,4) AS c_K, ['AFSCME', 'Teamsters', 'Unrepresented'][1+(c_E%3)] AS c_U, ['Full-Time', 'Part-Time'][1+((c_E%7=0)::INT)] AS c_T, round((num(c_E,'s',45000,120000)+(c_Y-2022)*2500)*if(c_T='Part-Time',.5,1)) AS c_S, round(rnd(i,'cc03_payroll6earnings')*rnd(i,'cc03_payroll6earnings')*c_S*.4) AS c_O, c_S+c_O AS c_G, round(c_S*.14) AS c_R, num(i,'cc03_payroll9earnings',6000,15000) AS c_H, c_G+c_R+c_H AS c_C FROM range(1200) t(i));
CREATE TABLE departments AS SELECT c_x0 AS "Dept Code", c_A AS "Department Title" FROM (SELECT 10+i AS c_x0, ['Police', 'Fire', 'Public Works', 'Library', 'Parks'][1+(i)] AS c_A FROM range(5) t(i));
--? Total overtime in 2024
SELECT sum("OT Pay") FROM earnings WHERE "Fiscal Year"=2024
--? Total overtime in 2024 >> by department
SELECT sum("OT Pay") FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2024 GROUP BY "Department Title"
--? Average base salary in 2024
SELECT avg("Regular Pay") FROM earnings WHERE "Fiscal Year"=2024
--? Average base salary in 2024 >> only Fire
SELECT avg("Regular Pay") FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2024 AND "Department Title" IN ('Fire')
--? Gross pay for Parks in 2023
SELECT sum("Total Gross") FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2023 AND "Department Title" IN ('Parks')
--? Gross pay for Parks in 2023 >> and 2022?
SELECT sum("Total Gross") FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2022 AND "Department Title" IN ('Parks')
--? headcount by department 2024
SELECT count(*) FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2024 GROUP BY "Department Title"
--? How many part-timers last year?
SELECT count(*) FROM earnings WHERE "Fiscal Year"=2024 AND "Employment Type" IN ('Part-Time')
--? 2024 total comp by union
SELECT sum("Total Compensation") FROM earnings WHERE "Fiscal Year"=2024 GROUP BY "Union"
--? How many grossed over 100k in 2024?
SELECT count(*) FROM earnings WHERE "Fiscal Year"=2024 AND "Total Gross">100000
--? highest overtime amount in 2023
SELECT max("OT Pay") FROM earnings WHERE "Fiscal Year"=2023
--? What did pensions cost us last year?
SELECT sum("Retirement") FROM earnings WHERE "Fiscal Year"=2024
--? How many cops did we have in 2024?
SELECT count(*) FROM earnings NATURAL JOIN departments WHERE "Fiscal Year"=2024 AND "Department Title" IN ('Police')
--? What was our wage bill in 2023?
SELECT sum("Total Gross") FROM earnings WHERE "Fiscal Year"=2023
SELECT sum("Regular Pay") FROM earnings WHERE "Fiscal Year"=2023
--? medical insurance spend in 2022
SELECT sum("Health and Dental") FROM earnings WHERE "Fiscal Year"=2022
--? Overtime as a share of gross pay
/*among*/ SELECT sum("OT Pay")/sum("Total Gross") FROM earnings
/*among*/ SELECT sum("OT Pay")/sum("Total Gross") FROM earnings WHERE "Fiscal Year"=2024
--? What percent of 2024 staff were Teamsters?
/*among*/ SELECT avg(CASE WHEN "Union" IN ('Teamsters') THEN 1 ELSE 0 END) FROM earnings WHERE "Fiscal Year"=2024
--? Police share of all overtime
/*among*/ SELECT sum("OT Pay") FILTER (WHERE "Department Title" IN ('Police'))/sum("OT Pay") FROM earnings NATURAL JOIN departments
--? overtime by year
SELECT sum("OT Pay") FROM earnings GROUP BY "Fiscal Year"
--? Police vs Fire average gross pay
/*among*/ SELECT avg("Total Gross") FROM earnings NATURAL JOIN departments WHERE "Department Title" IN ('Police','Fire') GROUP BY "Department Title"
/*among*/ SELECT avg("Total Gross") FROM earnings NATURAL JOIN departments WHERE "Department Title" IN ('Police','Fire') AND "Fiscal Year"=2024 GROUP BY "Department Title"
--? Did total compensation rise from 2023 to 2024?
/*among*/ SELECT sum("Total Compensation") FROM earnings WHERE "Fiscal Year">2022 GROUP BY "Fiscal Year"
--? Top 5 overtime earners in 2024
SELECT "Employee Identifier" FROM earnings WHERE "Fiscal Year"=2024 GROUP BY "Employee Identifier" ORDER BY sum("OT Pay") DESC LIMIT 5
--? Which department costs most?
/*first*/ SELECT "Department Title" FROM earnings NATURAL JOIN departments GROUP BY "Department Title" ORDER BY sum("Total Compensation") DESC
--? gender pay gap
--? How many overtime hours were worked?
