-- today: 2024-05-15
-- weight: 3
CREATE TABLE reported_casualties AS SELECT * FROM (SELECT y "Collision year",p "Police area",u "Road user",s Severity,r "Road class",l "Light conditions",round(pw*uw*sw*rw*lw*(1-(y-2018)*0.03)*if(y=2020,0.75,1)*(0.5+rnd(concat(y,p,u,s,r,l),'n')))::INT "Number of casualties",round("Number of casualties"*0.14*rnd(concat(y,p,u,s,r,l),'k'))::INT "Of which under 16" FROM range(2018,2024) a(y),(VALUES ('Westmark',1.6),('Eastvale',1.0),('Lakeshire',0.55),('Capital',2.4),('Moorland',0.4)) b(p,pw),(VALUES ('Car occupant',3.0),('Pedestrian',1.0),('Pedal cyclist',0.8),('Motorcyclist',0.7),('Bus occupant',0.15)) c(u,uw),(VALUES ('Fatal',1.3),('Serious',14),('Slight',62)) d(s,sw),(VALUES ('Urban',1.2),('Rural',0.7)) e(r,rw),(VALUES ('Daylight',1.3),('Darkness',0.55)) f(l,lw)) WHERE "Number of casualties">0 ORDER BY 1,2,3,4,5,6;
--? How many casualties were there in 2023?
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2023
--? casualties by severity
SELECT sum("Number of casualties") FROM reported_casualties GROUP BY Severity
--? How many pedestrians were seriously injured last year?
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2023 AND "Road user"='Pedestrian' AND Severity='Serious'
--? Fatalities by police area in 2022
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2022 AND Severity='Fatal' GROUP BY "Police area"
--? motorcyclist casualties on rural roads
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Road user"='Motorcyclist' AND "Road class"='Rural'
--? Average casualties per year in Westmark
SELECT sum("Number of casualties")/6 FROM reported_casualties WHERE "Police area"='Westmark'
--? how many slight injuries in Lakeshire in 2021
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Police area"='Lakeshire' AND "Collision year"=2021 AND Severity='Slight'
--? How many people died on our roads last year?
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2023 AND Severity='Fatal'
--? KSI total for 2022
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2022 AND Severity<>'Slight'
--? how many children got hurt in 2023?
SELECT sum("Of which under 16") FROM reported_casualties WHERE "Collision year"=2023
SELECT sum("Of which under 16") FROM reported_casualties WHERE "Collision year"=2023 AND Severity<>'Fatal'
--? How many people were killed on foot at night?
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Road user"='Pedestrian' AND Severity='Fatal' AND "Light conditions"='Darkness'
--? where do most people get knocked off their bicycles?
/*first*/ SELECT "Police area" FROM reported_casualties WHERE "Road user"='Pedal cyclist' GROUP BY 1 ORDER BY sum("Number of casualties") DESC
/*first*/ SELECT "Road class" FROM reported_casualties WHERE "Road user"='Pedal cyclist' GROUP BY 1 ORDER BY sum("Number of casualties") DESC
--? What percent of casualties are fatal?
/*among*/ SELECT sum("Number of casualties") FILTER (Severity='Fatal')/sum("Number of casualties") FROM reported_casualties
--? share of 2023 casualties who were cyclists
/*among*/ SELECT sum("Number of casualties") FILTER ("Road user"='Pedal cyclist')/sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2023
--? What proportion of pedestrian casualties are under 16?
/*among*/ SELECT sum("Of which under 16")/sum("Number of casualties") FROM reported_casualties WHERE "Road user"='Pedestrian'
--? road deaths per year
SELECT sum("Number of casualties") FROM reported_casualties WHERE Severity='Fatal' GROUP BY "Collision year"
--? Urban vs rural serious injuries
/*among*/ SELECT sum("Number of casualties") FROM reported_casualties WHERE Severity='Serious' GROUP BY "Road class"
--? Did casualties fall between 2019 and 2023?
/*among*/ SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year" IN (2019,2023) GROUP BY "Collision year"
/*among*/ SELECT sum("Number of casualties"*if("Collision year"=2023,1,-1)) FROM reported_casualties WHERE "Collision year" IN (2019,2023)
/*among*/ SELECT sum("Number of casualties") FILTER ("Collision year"=2023)/sum("Number of casualties") FILTER ("Collision year"=2019)-1 FROM reported_casualties
--? Which year had the fewest casualties?
/*first*/ SELECT "Collision year" FROM reported_casualties GROUP BY 1 ORDER BY sum("Number of casualties")
--? top 2 areas for serious injuries
SELECT "Police area" FROM reported_casualties WHERE Severity='Serious' GROUP BY 1 ORDER BY sum("Number of casualties") DESC LIMIT 2
--? How many casualties were there in 2023? >> by type of road user
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Collision year"=2023 GROUP BY "Road user"
--? casualties by severity >> Moorland only
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Police area"='Moorland' GROUP BY Severity
--? motorcyclist casualties on rural roads >> and urban?
SELECT sum("Number of casualties") FROM reported_casualties WHERE "Road user"='Motorcyclist' AND "Road class"='Urban'
--? How many deaths involved drink driving?
--? casualties by month in 2023
