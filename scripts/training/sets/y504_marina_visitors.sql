-- today: 2025-10-02
-- weight: 3
CREATE TABLE pontoons AS FROM (VALUES ('A','Harbour Wall',24,3.1),('B','Fuel Quay',18,3.4),('C','Inner Basin',40,3.9),('D','Lighthouse Arm',12,4.6)) t("Pontoon Code","Pontoon Name","Berths","Rate per Metre");
CREATE TABLE flags AS FROM (VALUES ('GB','United Kingdom'),('FR','France'),('NL','Netherlands'),('DE','Germany'),('IE','Ireland')) t("Flag Code","Country");
CREATE TABLE vessels AS SELECT 'SSR'||(15200+i) AS "Reg No",['Blue','Silver','Wild','Morning','Northern','Lucky','Quiet','Golden','Salty','Little'][i%10+1]||' '||['Heron','Star','Breeze','Otter','Dawn','Tern','Spirit','Pearl','Wave','Gannet','Mist','Rover'][i//10+1] AS "Vessel Name",pick(i,'t',['Sailing Yacht','Motor Cruiser','Catamaran','RIB']) AS "Vessel Type",round(6+rnd(i,'l')*12,2) AS "LOA (m)",pick(i,'f',['GB','GB','FR','NL','IE','DE']) AS "Flag Code" FROM range(120) t(i);
CREATE TABLE _s AS SELECT i,'SSR'||(15200+floor(rnd(i,'v')**1.3*120)::INT) AS r,pick(i,'p',['C','A','B','D']) AS p,make_date(num(i,'y',2023,2025),3,1)+(num(i,'d',0,105)+num(i,'e',0,105))::INT AS d,pick(i,'n',[1,2,3,4,5,7]) AS n FROM range(1900) t(i);
CREATE TABLE stays AS SELECT 'V'||(7000+i) AS "Booking Ref",r AS "Reg No",p AS "Pontoon Code",d AS "Arrived",d+n AS "Departed",n AS "Nights",num(i,'c',1,6) AS "Persons on Board",pick(i,'b',['App','VHF','Phone']) AS "Booked Via",round(n*"LOA (m)"*"Rate per Metre",2) AS "Berthing Fee",CASE WHEN rnd(i,'w')<0.6 THEN n*5 ELSE 0 END AS "Shore Power",CASE WHEN rnd(i,'f')<0.3 THEN num(i,'g',40,380) ELSE 0 END AS "Diesel Sales","Berthing Fee"+"Shore Power"+"Diesel Sales" AS "Total Charged",CASE WHEN rnd(i,'u')<0.04 THEN 'No' ELSE 'Yes' END AS "Paid" FROM _s JOIN vessels ON r="Reg No" JOIN pontoons ON p="Pontoon Code" ORDER BY i;
--? How many arrivals last month?
SELECT count(*) FROM stays WHERE Arrived>='2025-09-01'
--? Berthing fees by pontoon
SELECT sum("Berthing Fee") FROM stays GROUP BY "Pontoon Code"
--? total nights this year
SELECT sum(Nights) FROM stays WHERE year(Arrived)=2025
--? Diesel sales in 2024
SELECT sum("Diesel Sales") FROM stays WHERE year(Arrived)=2024
--? stays by country
SELECT count(*) FROM stays JOIN vessels USING("Reg No") GROUP BY "Flag Code"
--? How many berths do we have?
SELECT sum(Berths) FROM pontoons
--? Average berthing fee for a catamaran
SELECT avg("Berthing Fee") FROM stays JOIN vessels USING("Reg No") WHERE "Vessel Type"='Catamaran'
--? How long do boats stop with us?
SELECT avg(Nights) FROM stays
--? how much is outstanding
SELECT sum("Total Charged") FROM stays WHERE Paid='No'
--? What did we make on electricity this year?
SELECT sum("Shore Power") FROM stays WHERE year(Arrived)=2025
--? What's the biggest boat we've had in?
/*first*/ SELECT "Vessel Name" FROM vessels WHERE "Reg No" IN (SELECT "Reg No" FROM stays) ORDER BY "LOA (m)" DESC
--? how many visits from Dutch boats
SELECT count(*) FROM stays JOIN vessels USING("Reg No") WHERE "Flag Code"='NL'
--? What share of bookings come through the app?
/*among*/ SELECT avg(("Booked Via"='App')::INT) FROM stays
--? Diesel as a percent of total takings
/*among*/ SELECT sum("Diesel Sales")/sum("Total Charged") FROM stays
--? berthing fee per night
SELECT sum("Berthing Fee")/sum(Nights) FROM stays
--? Revenue by year
SELECT sum("Total Charged") FROM stays GROUP BY year(Arrived)
--? Do sailing yachts stay longer than motor cruisers?
/*among*/ SELECT avg(Nights) FROM stays JOIN vessels USING("Reg No") WHERE "Vessel Type" IN ('Sailing Yacht','Motor Cruiser') GROUP BY "Vessel Type"
--? arrivals this July vs July 2024
/*among*/ SELECT count(*) FROM stays WHERE month(Arrived)=7 AND year(Arrived)>2023 GROUP BY year(Arrived)
--? Top 5 vessels by spend
SELECT "Vessel Name",sum("Total Charged") FROM stays JOIN vessels USING("Reg No") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which pontoon had the most nights this year?
/*first*/ SELECT "Pontoon Name" FROM stays JOIN pontoons USING("Pontoon Code") WHERE year(Arrived)=2025 GROUP BY 1 ORDER BY sum(Nights) DESC
--? total nights this year >> by vessel type
SELECT sum(Nights) FROM stays JOIN vessels USING("Reg No") WHERE year(Arrived)=2025 GROUP BY "Vessel Type"
--? Diesel sales in 2024 >> and this year?
SELECT sum("Diesel Sales") FROM stays WHERE year(Arrived)=2025
--? How many berths do we have? >> in the Inner Basin?
SELECT Berths FROM pontoons WHERE "Pontoon Code"='C'
--? How many boats are on the waiting list?
--? average review score from visitors
