-- today: 2024-09-16
-- weight: 3
-- offers: false
CREATE TABLE schools AS SELECT 2017+i//30 AS reportYear, 4100+i%30 AS bldgId, ['Adams','Bryant','Carver','Douglass','Edison','Franklin','Garfield','Hayes','Irving','Jefferson'][1+i%10]||' '||['Elementary','Middle','High'][1+i//10%3] AS bldgName, ['Pine Valley','Lakeshore','Red Bluff','Westfield','Summit'][1+i%5] AS districtName, ['Elementary','Middle','High'][1+i//10%3] AS gradeBand, CASE WHEN i%30%7=0 THEN 'Y' ELSE 'N' END AS charterFlag, num(i%30,'e',300,1200)+num(i,'e',0,60) AS totalEnrollment, (totalEnrollment*(.2+rnd(i%30,'f')*.5))::INT AS frplCount, num(i,'l',10,110) AS ellCount, num(i,'s',25,120) AS iepCount, round(totalEnrollment/num(i,'t',14,21),1) AS teacherFte, num(i,'c',25,140) AS chronicAbsentCount, round(89+rnd(i,'a')*8,1) AS attendanceRate, num(i,'o',2,70) AS ossCount, round(30+rnd(i,'m')*45,1) AS mathProficientPct, round(35+rnd(i,'r')*45,1) AS elaProficientPct, num(i,'w',51000,74000) AS avgTeacherSalary FROM range(240) t(i);
--? Total enrollment in 2024
SELECT sum(totalEnrollment) FROM schools WHERE reportYear=2024
--? students by district this year
SELECT sum(totalEnrollment) FROM schools WHERE reportYear=2024 GROUP BY districtName
--? How many charter schools are there?
SELECT count(DISTINCT bldgId) FROM schools WHERE charterFlag='Y'
--? attendance at Carver High in 2023
SELECT attendanceRate FROM schools WHERE bldgName='Carver High' AND reportYear=2023
--? How many teachers in Lakeshore in 2024?
SELECT sum(teacherFte) FROM schools WHERE districtName='Lakeshore' AND reportYear=2024
--? chronically absent students 2022
SELECT sum(chronicAbsentCount) FROM schools WHERE reportYear=2022
--? Average math proficiency in middle schools in 2024
SELECT avg(mathProficientPct) FROM schools WHERE gradeBand='Middle' AND reportYear=2024
SELECT weighted_avg(mathProficientPct,totalEnrollment) FROM schools WHERE gradeBand='Middle' AND reportYear=2024
--? How many students does Edison Middle have now?
SELECT totalEnrollment FROM schools WHERE bldgName='Edison Middle' AND reportYear=2024
--? How many kids get free lunch this year?
SELECT sum(frplCount) FROM schools WHERE reportYear=2024
--? suspensions last year
SELECT sum(ossCount) FROM schools WHERE reportYear=2023
--? Which school did best in reading in 2024?
/*first*/ SELECT bldgName FROM schools WHERE reportYear=2024 ORDER BY elaProficientPct DESC
--? special ed headcount in Summit, 2024
SELECT sum(iepCount) FROM schools WHERE reportYear=2024 AND districtName='Summit'
--? Student teacher ratio in 2024
/*among*/ SELECT sum(totalEnrollment)/sum(teacherFte) FROM schools WHERE reportYear=2024
--? What share of students were English learners in 2023?
/*among*/ SELECT sum(ellCount)/sum(totalEnrollment) FROM schools WHERE reportYear=2023
--? chronic absence rate by district 2024
SELECT sum(chronicAbsentCount)/sum(totalEnrollment) FROM schools WHERE reportYear=2024 GROUP BY districtName
--? enrollment over time
SELECT sum(totalEnrollment) FROM schools GROUP BY reportYear
--? Teacher pay at Adams High, 2020 vs 2024
/*among*/ SELECT avgTeacherSalary FROM schools WHERE bldgName='Adams High' AND reportYear IN (2020,2024)
--? Did Westfield have more students than Summit in 2024?
/*among*/ SELECT sum(totalEnrollment) FROM schools WHERE reportYear=2024 AND districtName IN ('Westfield','Summit') GROUP BY districtName
--? 5 biggest schools in 2024
SELECT bldgName FROM schools WHERE reportYear=2024 ORDER BY totalEnrollment DESC LIMIT 5
--? Which school paid teachers least in 2023?
/*first*/ SELECT bldgName FROM schools WHERE reportYear=2023 ORDER BY avgTeacherSalary
--? Total enrollment in 2024 >> only charters
SELECT sum(totalEnrollment) FROM schools WHERE reportYear=2024 AND charterFlag='Y'
--? attendance at Carver High in 2023 >> and Hayes High?
SELECT attendanceRate FROM schools WHERE bldgName='Hayes High' AND reportYear=2023
--? chronically absent students 2022 >> split by district
SELECT sum(chronicAbsentCount) FROM schools WHERE reportYear=2022 GROUP BY districtName
--? What's our graduation rate?
--? enrollment by gender
