-- today: 2024-10-14
-- weight: 3
-- offers: false
CREATE TABLE discipline AS SELECT y||'-'||(y-1999) AS SCHOOL_YEAR, 4100+s AS SCH_CODE, ['Adams','Bellview','Carver','Douglass','Edison','Fairmont','Garfield','Hillcrest','Irving','Jackson','Kennedy','Lakeside','Monroe','Northgate','Oakdale','Parkway','Quincy','Riverside','Sherman','Tubman','Union','Valley','Whitman','York'][1+s//3]||' '||['Elementary','Middle','High'][1+s%3]||' School' AS SCH_NAME, pick(s//3,'d',['Metro City','Pine Bluff','Clearwater','Red Rock','Sandhill','Westbrook']) AS DISTRICT, ['Elementary','Middle','High'][1+s%3] AS SCH_LEVEL, CASE WHEN rnd(s,'c')<0.2 THEN 'Y' ELSE 'N' END AS CHARTER, num(s,'e',250,600)*(1+s%3)+num(s*9999+y,'e',-30,30) AS ENROLLMENT, round(ENROLLMENT*(0.2+rnd(s,'f')*0.65))::INT AS FREE_LUNCH_CNT, round(ENROLLMENT*(0.01+rnd(s,'s')*0.05*(1+s%3))*(0.7+rnd(s*9999+y,'s')*0.6)*CASE WHEN y=2020 THEN 0.3 ELSE 1 END)::INT AS SUSPENSIONS, round(SUSPENSIONS*(1.5+rnd(s*9999+y,'l')*2.5))::INT AS DAYS_LOST, round(SUSPENSIONS*rnd(s*9999+y,'x')*0.07)::INT AS EXPULSIONS, round(SUSPENSIONS*rnd(s*9999+y,'p')*0.2)::INT AS POLICE_REFERRALS, num(s*9999+y,'b',0,34) AS BULLYING_REPORTS, round(ENROLLMENT*(0.06+rnd(s,'a')*0.18+(y>2019)::INT*0.07+rnd(s*9999+y,'a')*0.03))::INT AS CHRONIC_ABSENT_CNT, round(ENROLLMENT/num(s,'k',280,600),1) AS COUNSELOR_FTE FROM range(0,72) a(s), range(2017,2024) b(y) ORDER BY 1,2;
--? How many suspensions in 2023-24?
SELECT sum(SUSPENSIONS) FROM discipline WHERE SCHOOL_YEAR='2023-24'
--? expulsions by district
SELECT sum(EXPULSIONS) FROM discipline GROUP BY DISTRICT
SELECT sum(EXPULSIONS) FROM discipline WHERE SCHOOL_YEAR='2023-24' GROUP BY DISTRICT
--? How many charter schools are there?
SELECT count(DISTINCT SCH_CODE) FROM discipline WHERE CHARTER='Y'
--? Enrollment in Metro City in 2022-23
SELECT sum(ENROLLMENT) FROM discipline WHERE DISTRICT='Metro City' AND SCHOOL_YEAR='2022-23'
--? bullying reports at middle schools last school year
SELECT sum(BULLYING_REPORTS) FROM discipline WHERE SCH_LEVEL='Middle' AND SCHOOL_YEAR='2023-24'
--? Total days lost at Carver High
SELECT sum(DAYS_LOST) FROM discipline WHERE SCH_NAME='Carver High School'
--? average suspensions per school in 2018-19
SELECT avg(SUSPENSIONS) FROM discipline WHERE SCHOOL_YEAR='2018-19'
--? How many kids were kicked out for good in 2023-24?
SELECT sum(EXPULSIONS) FROM discipline WHERE SCHOOL_YEAR='2023-24'
--? which school calls the cops the most?
/*first*/ SELECT SCH_NAME FROM discipline GROUP BY 1 ORDER BY sum(POLICE_REFERRALS) DESC
/*first*/ SELECT SCH_NAME FROM discipline ORDER BY SCHOOL_YEAR DESC, POLICE_REFERRALS DESC
--? How many students do we have now?
SELECT sum(ENROLLMENT) FROM discipline WHERE SCHOOL_YEAR='2023-24'
--? how many low income kids in Pine Bluff in 2023-24
SELECT sum(FREE_LUNCH_CNT) FROM discipline WHERE SCHOOL_YEAR='2023-24' AND DISTRICT='Pine Bluff'
--? How many kids regularly missed class in 2021-22?
SELECT sum(CHRONIC_ABSENT_CNT) FROM discipline WHERE SCHOOL_YEAR='2021-22'
--? Chronic absence rate by district in 2023-24
SELECT sum(CHRONIC_ABSENT_CNT)/sum(ENROLLMENT) FROM discipline WHERE SCHOOL_YEAR='2023-24' GROUP BY DISTRICT
--? students per counselor in 2023-24
SELECT sum(ENROLLMENT)/sum(COUNSELOR_FTE) FROM discipline WHERE SCHOOL_YEAR='2023-24'
--? What share of suspensions are in high schools?
/*among*/ SELECT sum(SUSPENSIONS) FILTER (SCH_LEVEL='High')/sum(SUSPENSIONS) FROM discipline
/*among*/ SELECT sum(SUSPENSIONS) FILTER (SCH_LEVEL='High')/sum(SUSPENSIONS) FROM discipline WHERE SCHOOL_YEAR='2023-24'
--? suspensions trend
SELECT sum(SUSPENSIONS) FROM discipline GROUP BY SCHOOL_YEAR
--? How did chronic absence change from 2018-19 to 2023-24?
/*among*/ SELECT sum(CHRONIC_ABSENT_CNT) FROM discipline WHERE SCHOOL_YEAR IN ('2018-19','2023-24') GROUP BY SCHOOL_YEAR
/*among*/ SELECT sum(CHRONIC_ABSENT_CNT)/sum(ENROLLMENT) FROM discipline WHERE SCHOOL_YEAR IN ('2018-19','2023-24') GROUP BY SCHOOL_YEAR
/*among*/ SELECT sum(CHRONIC_ABSENT_CNT) FILTER (SCHOOL_YEAR='2023-24')-sum(CHRONIC_ABSENT_CNT) FILTER (SCHOOL_YEAR='2018-19') FROM discipline
/*among*/ SELECT sum(CHRONIC_ABSENT_CNT) FILTER (SCHOOL_YEAR='2023-24')/sum(CHRONIC_ABSENT_CNT) FILTER (SCHOOL_YEAR='2018-19')-1 FROM discipline
--? Bullying reports, elementary vs high schools
/*among*/ SELECT sum(BULLYING_REPORTS) FROM discipline WHERE SCH_LEVEL<>'Middle' GROUP BY SCH_LEVEL
--? Top 5 schools for suspensions in 2023-24
SELECT SCH_NAME FROM discipline WHERE SCHOOL_YEAR='2023-24' ORDER BY SUSPENSIONS DESC LIMIT 5
--? Which year had the fewest expulsions?
/*first*/ SELECT SCHOOL_YEAR FROM discipline GROUP BY 1 ORDER BY sum(EXPULSIONS)
--? How many suspensions in 2023-24? >> and the year before?
SELECT sum(SUSPENSIONS) FROM discipline WHERE SCHOOL_YEAR='2022-23'
--? Enrollment in Metro City in 2022-23 >> split by school level
SELECT sum(ENROLLMENT) FROM discipline WHERE DISTRICT='Metro City' AND SCHOOL_YEAR='2022-23' GROUP BY SCH_LEVEL
--? Total days lost at Carver High >> and police referrals?
SELECT sum(POLICE_REFERRALS) FROM discipline WHERE SCH_NAME='Carver High School'
--? suspensions by race
--? Which district has the best graduation rate?
