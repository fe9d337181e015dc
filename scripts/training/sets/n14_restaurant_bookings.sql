-- today: 2025-07-02
CREATE TABLE reservations_export AS SELECT 'R'||(52000+i) AS "Confirmation #",pick(i,'v',['Soho','Borough','Islington']) AS Venue,DATE '2025-01-06'+(7*num(i,'w',0,24)+pick(i,'d',[5,4,3,6,2,1]))::INT AS "Visit Date",pick(i,'t',['19:00','19:30','20:00','13:00','18:30','12:30','18:00','20:30','13:30','21:00','12:00','21:30']) AS "Visit Time",CASE WHEN "Visit Time"<'16' THEN 'Lunch' ELSE 'Dinner' END AS Shift,pick(i,'s',['Website','OpenTable','Phone','Walk-in','Google']) AS Source,"Visit Date"-CASE WHEN Source='Walk-in' THEN 0 ELSE (40*rnd(i,'l')**2)::INT END AS "Created Date",['Olivia','Tom','Priya','Hugo','Amara','Ben','Sofia','Kenji','Freya','Omar','Ruth','Callum','Ines','Noah','Tess','Idris','Mei','Arthur','Zara','Felix'][1+g%20]||' '||['Hart','Okafor','Shah','Bell','Moreau','Reid','Costa','Ito','Lund','Haddad','Price','Murray','Silva','Clarke','Doyle','Bello','Chen','Webb','Malik','Roth','Evans','Novak','Frost','Quinn','Adler','Baines','Cole','Dunn','Ellis','Ford'][1+g//20] AS "Guest Name",CASE WHEN g%17=0 THEN 'Yes' ELSE 'No' END AS VIP,pick(i,'p',[2,2,2,4,4,3,6,5,1,8,10]) AS "Party Size",CASE WHEN Source='Walk-in' OR rnd(i,'st')<0.8 THEN 'Finished' WHEN rnd(i,'st')<0.93 THEN 'Cancelled' ELSE 'No Show' END AS Status,pick(i,'a',['Main Room','Terrace','Counter','Mezzanine']) AS "Seating Area",CASE WHEN rnd(i,'o')<0.2 THEN pick(i,'oc',['Birthday','Anniversary','Business Meal']) END AS Occasion,CASE WHEN Status='Finished' THEN pick(i,'sv',['Giulia','Marek','Dani','Joel','Saoirse','Lucas']) END AS Server,CASE WHEN Status='Finished' THEN num(i,'m',45,110)+"Party Size"*6 END AS "Turn Time (min)",CASE WHEN "Party Size">=6 AND Source<>'Walk-in' THEN "Party Size"*10 ELSE 0 END AS "Deposit (£)",CASE WHEN Status='Finished' THEN round("Party Size"*(CASE Shift WHEN 'Lunch' THEN 22 ELSE 36 END+30*rnd(i,'sp')),2) END AS "POS Subtotal (£)",round("POS Subtotal (£)"*pick(i,'g',[0.125,0.125,0.15,0.1,0]),2) AS "Gratuity (£)" FROM (SELECT i,floor(600*rnd(i,'gu')**1.4)::INT g FROM range(2400) t(i)) ORDER BY 3,4;
CREATE VIEW _a AS SELECT *,"Party Size" p,"POS Subtotal (£)" r,month("Visit Date") m FROM reservations_export;
CREATE VIEW _b AS FROM _a WHERE Status='Finished';
CREATE VIEW _c AS FROM _a WHERE Status<>'Cancelled';
--? how many covers did we serve in june
SELECT sum(p) FROM _b WHERE m=6
--? bookings by source
SELECT count(*) FROM _a GROUP BY Source
SELECT count(*) FROM _c GROUP BY Source
--? takings per venue
SELECT sum(r) FROM _a GROUP BY Venue
--? no shows at Soho last month
SELECT count(*) FROM _a WHERE Status='No Show' AND Venue='Soho' AND m=6
SELECT "Confirmation #" FROM _a WHERE Status='No Show' AND Venue='Soho' AND m=6
--? average party size
SELECT avg(p) FROM _a
SELECT avg(p) FROM _b
--? which server got the most in tips
/*first*/ SELECT Server FROM _b GROUP BY 1 ORDER BY sum("Gratuity (£)") DESC
--? top 10 guests by spend
SELECT "Guest Name",sum(r) FROM _b GROUP BY 1 ORDER BY 2 DESC LIMIT 10
--? How long do tables stay at dinner on average?
SELECT avg("Turn Time (min)") FROM _a WHERE Shift='Dinner'
--? how many birthday bookings on the terrace
SELECT count(*) FROM _a WHERE Occasion='Birthday' AND "Seating Area"='Terrace'
SELECT count(*) FROM _c WHERE Occasion='Birthday' AND "Seating Area"='Terrace'
--? deposits on no-show bookings
SELECT sum("Deposit (£)") FROM _a WHERE Status='No Show'
--? whose booking is R52310
SELECT "Guest Name" FROM _a WHERE "Confirmation #"='R52310'
--? most popular time slot
/*first*/ SELECT "Visit Time" FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? how many VIP guests do we have
SELECT count(DISTINCT "Guest Name") FROM _a WHERE VIP='Yes'
--? number of reservations for 8 or more people
SELECT count(*) FROM _a WHERE p>=8
SELECT count(*) FROM _c WHERE p>=8
--? spend per head by venue
SELECT sum(r)/sum(p) FROM _b GROUP BY Venue
SELECT avg(r/p) FROM _b GROUP BY Venue
--? no show rate for opentable
/*among*/ SELECT avg((Status='No Show')::INT) FROM _a WHERE Source='OpenTable'
/*among*/ SELECT avg((Status='No Show')::INT) FROM _c WHERE Source='OpenTable'
--? lunch vs dinner average bill
/*among*/ SELECT avg(r) FROM _a GROUP BY Shift
--? cancellations by month
SELECT count(*) FROM _a WHERE Status='Cancelled' GROUP BY m
--? gratuity as a percent of the subtotal
/*among*/ SELECT sum("Gratuity (£)")/sum(r) FROM _a
/*among*/ SELECT avg("Gratuity (£)"/r) FROM _a
--? how did takings in May compare with April
/*among*/ SELECT sum(r) FROM _a WHERE m IN (4,5) GROUP BY m
/*among*/ SELECT sum(r) FILTER(m=5)/sum(r) FILTER(m=4)-1 FROM _a
/*among*/ SELECT sum(r) FILTER(m=5)-sum(r) FILTER(m=4) FROM _a
--? How many days ahead do people book on average?
SELECT avg("Visit Date"-"Created Date") FROM _a
SELECT avg("Visit Date"-"Created Date") FROM _a WHERE Source<>'Walk-in'
--? guests who no-showed more than twice
SELECT "Guest Name" FROM _a WHERE Status='No Show' GROUP BY 1 HAVING count(*)>2
--? total takings on saturdays
SELECT sum(r) FROM _a WHERE isodow("Visit Date")=6
--? is turn time related to party size
/*among*/ SELECT corr("Turn Time (min)",p) FROM _a
--? takings per venue >> lunch only
SELECT sum(r) FROM _a WHERE Shift='Lunch' GROUP BY Venue
--? how many covers did we serve in june >> at Borough?
SELECT sum(p) FROM _b WHERE m=6 AND Venue='Borough'
--? average party size >> by seating area
SELECT avg(p) FROM _a GROUP BY "Seating Area"
SELECT avg(p) FROM _b GROUP BY "Seating Area"
--? best selling dish
--? wine sales last month
--? average guest rating by server
