-- today: 2015-04-02
-- weight: 3
CREATE TABLE AirCrash AS SELECT * FROM rdataset('vcdExtra/AirCrash');
--? How many crashes were there last year?
SELECT count(*) FROM AirCrash WHERE Year=2014
--? total fatalities by cause
SELECT sum(Fatalities) FROM AirCrash GROUP BY Cause
--? crashes by flight phase
SELECT count(*) FROM AirCrash GROUP BY Phase
--? How many deaths so far this year?
SELECT sum(Fatalities) FROM AirCrash WHERE Year=2015
--? average fatalities per crash
SELECT avg(Fatalities) FROM AirCrash
--? weather accidents during landing
SELECT count(*) FROM AirCrash WHERE Cause='weather' AND Phase='landing'
--? How many crashes killed more than 100 people?
SELECT count(*) FROM AirCrash WHERE Fatalities>100
--? fatalities in July 2014
SELECT sum(Fatalities) FROM AirCrash WHERE "date"::VARCHAR LIKE '2014-07%'
--? How many lives were lost in 2010?
SELECT sum(Fatalities) FROM AirCrash WHERE Year=2010
--? why do planes go down most often?
/*first*/ SELECT Cause FROM AirCrash GROUP BY 1 ORDER BY count(*) DESC
--? How many were down to pilot mistakes?
SELECT count(*) FROM AirCrash WHERE Cause='human error'
--? When was the worst disaster?
/*first*/ SELECT "date" FROM AirCrash ORDER BY Fatalities DESC
--? What percent of crashes happen on takeoff?
/*among*/ SELECT avg((Phase='take-off')::INT) FROM AirCrash
--? share of deaths from criminal acts
/*among*/ SELECT sum(Fatalities) FILTER(WHERE Cause='criminal')/sum(Fatalities) FROM AirCrash
--? What share of landing crashes are due to weather?
/*among*/ SELECT avg((Cause='weather')::INT) FROM AirCrash WHERE Phase='landing'
--? crashes per year since 2005
SELECT count(*) FROM AirCrash WHERE Year>=2005 GROUP BY Year
--? Did more people die in 2014 than in 2013?
/*among*/ SELECT sum(Fatalities) FROM AirCrash WHERE Year IN (2013,2014) GROUP BY Year
--? mechanical vs weather, number of crashes
/*among*/ SELECT count(*) FROM AirCrash WHERE Cause IN ('mechanical','weather') GROUP BY Cause
--? 3 deadliest years
SELECT Year FROM AirCrash GROUP BY 1 ORDER BY sum(Fatalities) DESC LIMIT 3
--? Which phase has the most fatalities?
/*first*/ SELECT Phase FROM AirCrash GROUP BY 1 ORDER BY sum(Fatalities) DESC
--? How many crashes were there last year? >> by cause
SELECT count(*) FROM AirCrash WHERE Year=2014 GROUP BY Cause
--? total fatalities by cause >> only en route
SELECT sum(Fatalities) FROM AirCrash WHERE Phase='en route' GROUP BY Cause
--? weather accidents during landing >> how many died in those?
SELECT sum(Fatalities) FROM AirCrash WHERE Cause='weather' AND Phase='landing'
--? Which airline had the most crashes?
--? how many people survived in 2009
