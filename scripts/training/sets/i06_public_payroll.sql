-- today: 2025-01-20
-- offers: false
CREATE TABLE _p AS SELECT *, (n*sal*(0.95+0.04*rnd(k,'b')))::BIGINT AS base, (n*rnd(d*10+g,'oh')*(CASE WHEN d<4 THEN 320 ELSE 70 END)*(0.8+0.4*rnd(k,'oh'))*(g>1)::INT)::INT AS oh FROM (SELECT d,g,y,d*100000+g*10000+y AS k, (num(d,'n',20,260)*(CASE WHEN d<4 THEN 3 ELSE 1 END)*(CASE WHEN g=1 THEN 0.12 ELSE 0.2+rnd(d*10+g,'n') END)*(0.92+0.16*rnd(d*100000+g*10000+y,'n')))::INT+2 AS n, ([128000,88000,66000,49000,61000,43000][g]*(0.88+0.24*rnd(d,'s'))*(1+0.028*(y-2018)))::INT AS sal FROM range(1,15) a(d), range(1,7) b(g), range(2018,2025) c(y));
CREATE TABLE city_payroll_summary AS SELECT y AS PAYROLL_YEAR, ['Police','Fire','Corrections','Sanitation','Public Works','Parks and Recreation','Health','Housing','Finance','Law','Planning','Social Services','Information Technology','Transportation'][d] AS AGENCY_NAME, ['Officials and Administrators','Professionals','Technicians','Administrative Support','Skilled Craft','Service and Maintenance'][g] AS OCCUPATIONAL_CATEGORY, CASE WHEN g>2 THEN 'Yes' ELSE 'No' END AS UNION_REPRESENTED, (n*(1.02+rnd(k,'au')*0.2))::INT AS AUTHORIZED_POSITIONS, n AS FILLED_POSITIONS_YEAR_END, (n*(0.15+0.55*rnd(d*10+g,'f')))::INT AS FEMALE_EMPLOYEES, (n*(0.03+rnd(k,'h')*0.14))::INT AS NEW_HIRES, (n*(0.03+rnd(k,'x')*0.13))::INT AS SEPARATIONS, sal AS AVG_ANNUAL_BASE_SALARY, base AS TOTAL_REGULAR_PAY, oh AS TOTAL_OVERTIME_HOURS, (oh*(sal/2080)*1.5)::BIGINT AS TOTAL_OVERTIME_PAY, base+(oh*(sal/2080)*1.5)::BIGINT AS TOTAL_GROSS_PAY, (base*(0.16+0.06*rnd(d,'pe')))::BIGINT AS EMPLOYER_PENSION_CONTRIBUTIONS, round(5+rnd(d,'si')*7+rnd(k,'si')*3,1) AS AVG_SICK_DAYS_PER_EMPLOYEE FROM _p ORDER BY 1,2,3;
--? total gross pay in 2024
SELECT sum(TOTAL_GROSS_PAY) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? overtime pay by agency last year
SELECT sum(TOTAL_OVERTIME_PAY) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY AGENCY_NAME
--? How many people did Sanitation hire in 2023?
SELECT sum(NEW_HIRES) FROM city_payroll_summary WHERE PAYROLL_YEAR=2023 AND AGENCY_NAME='Sanitation'
--? pension contributions since 2021
SELECT sum(EMPLOYER_PENSION_CONTRIBUTIONS) FROM city_payroll_summary WHERE PAYROLL_YEAR>=2021
--? average salary of technicians in Health, 2024
SELECT AVG_ANNUAL_BASE_SALARY FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 AND AGENCY_NAME='Health' AND OCCUPATIONAL_CATEGORY='Technicians'
--? fire dept overtime hours in 2022
SELECT sum(TOTAL_OVERTIME_HOURS) FROM city_payroll_summary WHERE PAYROLL_YEAR=2022 AND AGENCY_NAME='Fire'
--? how many agencies are there
SELECT count(DISTINCT AGENCY_NAME) FROM city_payroll_summary
--? 2024 headcount by job category
SELECT sum(FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY OCCUPATIONAL_CATEGORY
--? how many people work for the city?
SELECT sum(FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? how many jobs sat empty at the end of 2024
SELECT sum(AUTHORIZED_POSITIONS-FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? how many left the police last year?
SELECT sum(SEPARATIONS) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 AND AGENCY_NAME='Police'
--? which department calls in sick the most per person
/*first*/ SELECT AGENCY_NAME FROM city_payroll_summary GROUP BY 1 ORDER BY avg(AVG_SICK_DAYS_PER_EMPLOYEE) DESC
/*first*/ SELECT AGENCY_NAME FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY 1 ORDER BY sum(AVG_SICK_DAYS_PER_EMPLOYEE*FILLED_POSITIONS_YEAR_END)/sum(FILLED_POSITIONS_YEAR_END) DESC
--? what was the wage bill for parks in 2023?
SELECT sum(TOTAL_GROSS_PAY) FROM city_payroll_summary WHERE PAYROLL_YEAR=2023 AND AGENCY_NAME='Parks and Recreation'
--? how many men worked in IT in 2024
SELECT sum(FILLED_POSITIONS_YEAR_END-FEMALE_EMPLOYEES) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 AND AGENCY_NAME='Information Technology'
--? overtime as a share of gross pay in 2024
/*among*/ SELECT sum(TOTAL_OVERTIME_PAY)/sum(TOTAL_GROSS_PAY) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? what percent of staff were women last year?
/*among*/ SELECT sum(FEMALE_EMPLOYEES)/sum(FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? what does an hour of police overtime cost on average
SELECT sum(TOTAL_OVERTIME_PAY)/sum(TOTAL_OVERTIME_HOURS) FROM city_payroll_summary WHERE AGENCY_NAME='Police'
SELECT sum(TOTAL_OVERTIME_PAY)/sum(TOTAL_OVERTIME_HOURS) FROM city_payroll_summary WHERE AGENCY_NAME='Police' AND PAYROLL_YEAR=2024
--? share of the 2024 workforce covered by a union
/*among*/ SELECT sum(FILLED_POSITIONS_YEAR_END) FILTER (UNION_REPRESENTED='Yes')/sum(FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? police vs fire overtime spend in 2024
/*among*/ SELECT sum(TOTAL_OVERTIME_PAY) FILTER (AGENCY_NAME='Police'), sum(TOTAL_OVERTIME_PAY) FILTER (AGENCY_NAME='Fire') FROM city_payroll_summary WHERE PAYROLL_YEAR=2024
--? did more people join than leave in 2022?
/*among*/ SELECT sum(NEW_HIRES), sum(SEPARATIONS) FROM city_payroll_summary WHERE PAYROLL_YEAR=2022
--? how much has gross pay gone up from 2018 to 2024?
/*among*/ SELECT sum(TOTAL_GROSS_PAY) FILTER (PAYROLL_YEAR=2024)-sum(TOTAL_GROSS_PAY) FILTER (PAYROLL_YEAR=2018) FROM city_payroll_summary
/*among*/ SELECT sum(TOTAL_GROSS_PAY) FILTER (PAYROLL_YEAR=2024)/sum(TOTAL_GROSS_PAY) FILTER (PAYROLL_YEAR=2018)-1 FROM city_payroll_summary
--? three biggest agencies by staff in 2024
SELECT AGENCY_NAME FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY 1 ORDER BY sum(FILLED_POSITIONS_YEAR_END) DESC LIMIT 3
--? which agency had the highest turnover rate last year
/*first*/ SELECT AGENCY_NAME FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY 1 ORDER BY sum(SEPARATIONS)/sum(FILLED_POSITIONS_YEAR_END) DESC
--? record year for overtime pay?
/*first*/ SELECT PAYROLL_YEAR FROM city_payroll_summary GROUP BY 1 ORDER BY sum(TOTAL_OVERTIME_PAY) DESC
--? corrections staffing over time
SELECT sum(FILLED_POSITIONS_YEAR_END) FROM city_payroll_summary WHERE AGENCY_NAME='Corrections' GROUP BY PAYROLL_YEAR
--? overtime pay in Public Works in 2024 >> how many hours was that?
SELECT sum(TOTAL_OVERTIME_HOURS) FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 AND AGENCY_NAME='Public Works'
--? hires by agency in 2024 >> same for 2020
SELECT sum(NEW_HIRES) FROM city_payroll_summary WHERE PAYROLL_YEAR=2020 GROUP BY AGENCY_NAME
--? gross pay in 2023 >> without police and fire
SELECT sum(TOTAL_GROSS_PAY) FROM city_payroll_summary WHERE PAYROLL_YEAR=2023 AND AGENCY_NAME NOT IN ('Police','Fire')
--? who is the highest paid employee?
--? what's the gender pay gap in Finance
