-- today: 2024-10-04
-- weight: 3
CREATE TABLE _c AS SELECT i, pick(i,'o',[1,2,3,4,5,6,7,8,9]) o, pick(i,'p',[1,2,3,4,5]) p, DATE '2022-10-01'+num(i,'d',0,730)::INT d, o IN (2,6,7) viol, rnd(i,'a')<[.1,.45,.08,.14,.11,.5,.25,.9,.12][o] ar FROM range(1,3001) r(i);
CREATE TABLE NIBRS_Incident_Extract AS SELECT strftime(d,'%y')||'-'||(100000+i) INCIDENT_NO, d OCCUR_DT, least(d+floor(rnd(i,'r')**5*6)::INT,DATE '2024-09-30') RPT_DT, num(i,'h',0,23) OCCUR_HR, ['23C','13B','290','220','240','13A','120','35A','26A'][o] NIBRS_CD, ['LARCENY - SHOPLIFTING','SIMPLE ASSAULT','DESTRUCTION/DAMAGE/VANDALISM','BURGLARY/BREAKING & ENTERING','MOTOR VEHICLE THEFT','AGGRAVATED ASSAULT','ROBBERY','DRUG/NARCOTIC VIOLATIONS','FRAUD - FALSE PRETENSES'][o] OFNS_DESC, CASE WHEN o IN (2,6) THEN 'PERSON' WHEN o=8 THEN 'SOCIETY' ELSE 'PROPERTY' END CRIME_AGAINST, CASE WHEN o IN (4,5,6,7) OR rnd(i,'f')<.12 THEN 'FELONY' ELSE 'MISDEMEANOR' END LAW_CAT_CD, ['CENTRAL','SOUTHEAST','NORTH','WEST','AIRPORT'][p] PRECINCT, p*100+num(i,'b',1,4) BEAT, ['OLD TOWN','CHINATOWN','GLENWOOD','BRICKYARD','CEDAR HEIGHTS','PARKSIDE','FOXHALL','LAUREL','STOCKYARDS','MEADOWBROOK'][p*2-num(i,'n',0,1)] NHOOD, CASE WHEN o=1 THEN 'DEPARTMENT/DISCOUNT STORE' ELSE pick(i,'l',['RESIDENCE/HOME','HIGHWAY/ROAD/ALLEY','PARKING LOT/GARAGE','BAR/NIGHTCLUB','SCHOOL-ELEMENTARY/SECONDARY']) END PREM_TYP_DESC, CASE WHEN o IN (6,7) THEN pick(i,'w',['FIREARM','KNIFE/CUTTING INSTRUMENT','BLUNT OBJECT']) WHEN o=2 THEN 'HANDS/FISTS/FEET' END WEAPON_DESC, CASE WHEN o IN (2,6) AND rnd(i,'dv')<.35 THEN 'Y' ELSE 'N' END DOMESTIC_FLG, CASE WHEN ar THEN 'Y' ELSE 'N' END ARREST_FLG, CASE WHEN ar THEN 'CLEARED BY ARREST' ELSE pick(i,'s',['OPEN','SUSPENDED','SUSPENDED','UNFOUNDED']) END CASE_DISP, CASE WHEN o NOT IN (1,8) THEN num(i,'va',15,78) END VICT_AGE, CASE WHEN o NOT IN (1,8) THEN pick(i,'vs',['F','M','M']) END VICT_SEX, CASE WHEN CRIME_AGAINST='PROPERTY' THEN round((.05+rnd(i,'v'))*[450,0,1500,5200,24000,0,900,0,7000][o]) END PROP_LOSS_AMT FROM _c;
--? How many crimes were reported last month?
SELECT count(*) FROM NIBRS_Incident_Extract WHERE RPT_DT>='2024-09-01'
--? burglaries this year
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='220' AND year(OCCUR_DT)=2024
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='220' AND year(RPT_DT)=2024
--? Incidents by precinct
SELECT count(*) FROM NIBRS_Incident_Extract GROUP BY PRECINCT
--? how many open cases do we have
SELECT count(*) FROM NIBRS_Incident_Extract WHERE CASE_DISP='OPEN'
--? Average age of robbery victims
SELECT avg(VICT_AGE) FROM NIBRS_Incident_Extract WHERE OFNS_DESC='ROBBERY'
--? felonies in Chinatown in 2023
SELECT count(*) FROM NIBRS_Incident_Extract WHERE LAW_CAT_CD='FELONY' AND NHOOD='CHINATOWN' AND year(OCCUR_DT)=2023
SELECT count(*) FROM NIBRS_Incident_Extract WHERE LAW_CAT_CD='FELONY' AND NHOOD='CHINATOWN' AND year(RPT_DT)=2023
--? Total losses from shoplifting
SELECT sum(PROP_LOSS_AMT) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='23C'
--? number of arrests by offense
SELECT count(*) FROM NIBRS_Incident_Extract WHERE ARREST_FLG='Y' GROUP BY OFNS_DESC
--? How many cars were stolen this year?
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='240' AND year(OCCUR_DT)=2024
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='240' AND year(RPT_DT)=2024
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='240' AND year(OCCUR_DT)=2024 AND CASE_DISP<>'UNFOUNDED'
--? how many involved a gun
SELECT count(*) FROM NIBRS_Incident_Extract WHERE WEAPON_DESC='FIREARM'
--? Which neighborhood gets the most break-ins?
/*first*/ SELECT NHOOD FROM NIBRS_Incident_Extract WHERE NIBRS_CD='220' GROUP BY 1 ORDER BY count(*) DESC
--? how much money have people lost to scams
SELECT sum(PROP_LOSS_AMT) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='26A'
--? What's our arrest rate?
/*among*/ SELECT avg((ARREST_FLG='Y')::INT) FROM NIBRS_Incident_Extract
--? what share of assaults are domestic
/*among*/ SELECT avg((DOMESTIC_FLG='Y')::INT) FROM NIBRS_Incident_Extract WHERE OFNS_DESC LIKE '%ASSAULT'
--? percent of incidents that are property crimes
/*among*/ SELECT avg((CRIME_AGAINST='PROPERTY')::INT) FROM NIBRS_Incident_Extract
--? Shoplifting trend by month this year
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='23C' AND year(OCCUR_DT)=2024 GROUP BY month(OCCUR_DT)
SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='23C' AND year(RPT_DT)=2024 GROUP BY month(RPT_DT)
--? Was there more crime in August than July?
/*among*/ SELECT count(*) FROM NIBRS_Incident_Extract WHERE OCCUR_DT BETWEEN '2024-07-01' AND '2024-08-31' GROUP BY month(OCCUR_DT)
/*among*/ SELECT count(*) FROM NIBRS_Incident_Extract WHERE RPT_DT BETWEEN '2024-07-01' AND '2024-08-31' GROUP BY month(RPT_DT)
--? drug offenses north vs west
/*among*/ SELECT count(*) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='35A' AND PRECINCT IN ('NORTH','WEST') GROUP BY PRECINCT
--? Top 3 offenses
SELECT OFNS_DESC FROM NIBRS_Incident_Extract GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which beat is the busiest
/*first*/ SELECT BEAT FROM NIBRS_Incident_Extract GROUP BY 1 ORDER BY count(*) DESC
--? how many open cases do we have >> felonies only
SELECT count(*) FROM NIBRS_Incident_Extract WHERE CASE_DISP='OPEN' AND LAW_CAT_CD='FELONY'
--? Total losses from shoplifting >> what about vandalism?
SELECT sum(PROP_LOSS_AMT) FROM NIBRS_Incident_Extract WHERE NIBRS_CD='290'
--? How many crimes were reported last month? >> by neighborhood
SELECT count(*) FROM NIBRS_Incident_Extract WHERE RPT_DT>='2024-09-01' GROUP BY NHOOD
--? Average officer response time
--? crimes per 1,000 residents by precinct
