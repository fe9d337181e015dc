-- today: 2024-01-15
-- offers: false
CREATE TABLE incidents AS SELECT 'C'||(700000+i) AS CASE_NO, DATE '2021-01-01'+num(i,'d',0,1085)::INT AS DATE_OCC, DATE_OCC+floor(rnd(i,'r')**3*10)::INT AS DATE_RPTD, num(i,'h',0,23) AS HOUR_OCC, pick(i,'o',['THEFT','ASSAULT','BURGLARY','VANDALISM','MOTOR VEHICLE THEFT','ROBBERY','FRAUD']) AS OFFENSE, CASE WHEN OFFENSE IN ('ASSAULT','ROBBERY') THEN 'VIOLENT' ELSE 'PROPERTY' END AS OFFENSE_CAT, pick(i,'p',['Central','Harbor','Northeast','Mission','Foothill','Pacific']) AS PRECINCT, pick(i,'l',['STREET','RESIDENCE','PARKING LOT','STORE','PARK','SCHOOL']) AS PREMISE, CASE WHEN OFFENSE_CAT='VIOLENT' AND rnd(i,'w')<0.6 THEN pick(i,'wp',['KNIFE','FIREARM','BLUNT OBJECT']) END AS WEAPON, CASE WHEN rnd(i,'an')<0.92 THEN num(i,'a',14,85) END AS VICT_AGE, pick(i,'x',['M','F']) AS VICT_SEX, rnd(i,'ar')<CASE WHEN OFFENSE_CAT='VIOLENT' THEN 0.38 ELSE 0.14 END AS ARREST, OFFENSE='ASSAULT' AND rnd(i,'dv')<0.3 AS DOMESTIC, CASE WHEN OFFENSE<>'ASSAULT' THEN num(i,'v',30,CASE WHEN OFFENSE='MOTOR VEHICLE THEFT' THEN 28000 ELSE 4000 END) END AS LOSS_AMT, round(3+rnd(i,'rt')*22,1) AS RESP_MINS FROM range(1,2001) t(i);
--? burglaries in 2023
SELECT count(*) FROM incidents WHERE OFFENSE='BURGLARY' AND year(DATE_OCC)=2023
SELECT count(*) FROM incidents WHERE OFFENSE='BURGLARY' AND year(DATE_RPTD)=2023
--? crime count per precinct
SELECT count(*) FROM incidents GROUP BY PRECINCT
--? average victim age for fraud
SELECT avg(VICT_AGE) FROM incidents WHERE OFFENSE='FRAUD'
--? how many crimes were reported in december 2023
SELECT count(*) FROM incidents WHERE DATE_RPTD BETWEEN '2023-12-01' AND '2023-12-31'
--? total losses by offence
SELECT sum(LOSS_AMT) FROM incidents WHERE LOSS_AMT IS NOT NULL GROUP BY OFFENSE
SELECT sum(LOSS_AMT) FROM incidents GROUP BY OFFENSE
--? how many arrests has harbor made
SELECT count(*) FROM incidents WHERE ARREST AND PRECINCT='Harbor'
--? when did case C700815 happen
SELECT DATE_OCC FROM incidents WHERE CASE_NO='C700815'
--? median response time for violent crime
SELECT median(RESP_MINS) FROM incidents WHERE OFFENSE_CAT='VIOLENT'
--? how many cars got stolen
SELECT count(*) FROM incidents WHERE OFFENSE='MOTOR VEHICLE THEFT'
--? how many involved a gun
SELECT count(*) FROM incidents WHERE WEAPON='FIREARM'
--? safest precinct?
/*first*/ SELECT PRECINCT FROM incidents GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT PRECINCT FROM incidents WHERE OFFENSE_CAT='VIOLENT' GROUP BY 1 ORDER BY count(*)
--? how quickly do officers get there in Mission
SELECT avg(RESP_MINS) FROM incidents WHERE PRECINCT='Mission'
--? how many victims were minors
SELECT count(*) FROM incidents WHERE VICT_AGE<18
--? how many women were assaulted at home
SELECT count(*) FROM incidents WHERE VICT_SEX='F' AND OFFENSE='ASSAULT' AND PREMISE='RESIDENCE'
--? arrest rate by offense
SELECT avg(ARREST::INT) FROM incidents GROUP BY OFFENSE
--? what fraction of assaults are domestic
/*among*/ SELECT avg(DOMESTIC::INT) FROM incidents WHERE OFFENSE='ASSAULT'
--? % of crimes reported on the same day they happened
/*among*/ SELECT avg((DATE_OCC=DATE_RPTD)::INT) FROM incidents
--? how much of Central's crime is violent, in percent
/*among*/ SELECT avg((OFFENSE_CAT='VIOLENT')::INT) FROM incidents WHERE PRECINCT='Central'
--? is robbery up or down, 2023 against 2022
/*among*/ SELECT count(*) FROM incidents WHERE OFFENSE='ROBBERY' AND year(DATE_OCC)>2021 GROUP BY year(DATE_OCC)
/*among*/ SELECT count(*) FROM incidents WHERE OFFENSE='ROBBERY' AND year(DATE_RPTD) IN (2022,2023) GROUP BY year(DATE_RPTD)
--? are violent crimes more likely to end in an arrest than property crimes
/*among*/ SELECT avg(ARREST::INT) FROM incidents GROUP BY OFFENSE_CAT
--? vandalism in parks vs schools
/*among*/ SELECT count(*) FROM incidents WHERE OFFENSE='VANDALISM' AND PREMISE IN ('PARK','SCHOOL') GROUP BY PREMISE
--? what day of the week has the most crime
/*first*/ SELECT dayname(DATE_OCC) FROM incidents GROUP BY 1 ORDER BY count(*) DESC
--? the 5 cases with the biggest loss
SELECT CASE_NO FROM incidents ORDER BY LOSS_AMT DESC LIMIT 5
--? most used weapon
/*first*/ SELECT WEAPON FROM incidents WHERE WEAPON IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? show incidents by hour of day
SELECT count(*) FROM incidents GROUP BY HOUR_OCC
--? how many robberies in Pacific >> how many of them with a knife
SELECT count(*) FROM incidents WHERE OFFENSE='ROBBERY' AND PRECINCT='Pacific' AND WEAPON='KNIFE'
--? avg response time by precinct >> which is worst
/*first*/ SELECT PRECINCT FROM incidents GROUP BY 1 ORDER BY avg(RESP_MINS) DESC
--? total loss from fraud >> what about victims over 65 only
SELECT sum(LOSS_AMT) FROM incidents WHERE OFFENSE='FRAUD' AND VICT_AGE>65
--? conviction rate for burglary
--? average age of the suspects
