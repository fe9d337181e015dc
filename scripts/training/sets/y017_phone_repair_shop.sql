-- today: 2026-03-03
-- weight: 3
CREATE TABLE repair_tickets AS SELECT 'T-'||(12000+i) "ticket-no", DATE '2025-01-02'+num(i,'d',0,422)::INT "booked-in", pick(i,'b',['Arndale','Piccadilly','Stockport']) branch, pick(i,'m',['Apple','Samsung','Google','Xiaomi']) "device-make", pick(i,'dt',['Phone','Phone','Phone','Tablet','Laptop']) "device-type", ['Screen','Battery','Charging port','Water damage','Camera','Data recovery'][k] "repair-type", pick(i,'t',['Yusuf','Kasia','Reece','Mei','Callum']) technician, CASE WHEN "booked-in">'2026-02-10' AND rnd(i,'o')<.5 THEN pick(i,'os',['Awaiting Parts','In Progress','Ready for Collection']) WHEN rnd(i,'s')<.87 THEN 'Collected' WHEN rnd(i,'s')<.95 THEN 'Quote Declined' ELSE 'Beyond Repair' END status, CASE WHEN status='Collected' THEN least("booked-in"+num(i,'tt',0,[2,1,3,8,4,7][k])::INT,DATE '2026-03-01') END "collected-on", [110,50,55,90,75,130][k]+num(i,'q',0,60) "quoted-price", CASE WHEN status='Collected' THEN round("quoted-price"*(.18+rnd(i,'p')*.27),2) END "parts-cost", CASE WHEN status='Collected' THEN num(i,'l',15,70)+k*8 END "bench-minutes", if(rnd(i,'w')<.07,'yes','no') "under-warranty", CASE WHEN status='Collected' THEN if("under-warranty"='yes',0,"quoted-price"-pick(i,'di',[0,0,0,5,10])) END "amount-paid", if(status='Collected' AND rnd(i,'u')<.3,'yes','no') "protector-sold", pick(i,'h',['Walk-by','Search','Friend','Returning customer','Leaflet']) "heard-from", CASE WHEN rnd(i,'n')<.2 THEN pick(i,'nn',['call after 5pm','frame slightly bent','no SIM tray','needs it for work']) END notes FROM (SELECT i,pick(i,'k',[1,2,3,4,5,6]) k FROM range(2300) t(i));
--? How many repairs were booked in last month?
SELECT count(*) FROM repair_tickets WHERE "booked-in">='2026-02-01'
--? revenue by branch
SELECT sum("amount-paid") FROM repair_tickets GROUP BY branch
--? How many jobs are waiting for parts?
SELECT count(*) FROM repair_tickets WHERE status='Awaiting Parts'
--? average quote for an Apple screen
SELECT avg("quoted-price") FROM repair_tickets WHERE "device-make"='Apple' AND "repair-type"='Screen'
--? What did we spend on parts in 2025?
SELECT sum("parts-cost") FROM repair_tickets WHERE year("booked-in")=2025
SELECT sum("parts-cost") FROM repair_tickets WHERE year("collected-on")=2025
--? tickets by technician this year
SELECT count(*) FROM repair_tickets WHERE year("booked-in")=2026 GROUP BY technician
--? How many protectors has Stockport sold?
SELECT count(*) FROM repair_tickets WHERE branch='Stockport' AND "protector-sold"='yes'
--? Average bench time by repair type
SELECT avg("bench-minutes") FROM repair_tickets GROUP BY "repair-type"
--? laptops booked in December
SELECT count(*) FROM repair_tickets WHERE "device-type"='Laptop' AND month("booked-in")=12
--? What's the status of T-12450?
SELECT status FROM repair_tickets WHERE "ticket-no"='T-12450'
--? total value of declined quotes
SELECT sum("quoted-price") FROM repair_tickets WHERE status='Quote Declined'
--? What's our average turnaround?
SELECT avg("collected-on"-"booked-in") FROM repair_tickets
--? how much business comes by word of mouth?
SELECT count(*) FROM repair_tickets WHERE "heard-from"='Friend'
SELECT sum("amount-paid") FROM repair_tickets WHERE "heard-from"='Friend'
/*among*/ SELECT avg(("heard-from"='Friend')::INT) FROM repair_tickets
/*among*/ SELECT sum("amount-paid") FILTER("heard-from"='Friend')/sum("amount-paid") FROM repair_tickets
--? What percent of quotes get declined?
/*among*/ SELECT avg((status='Quote Declined')::INT) FROM repair_tickets
--? warranty rate by technician
SELECT avg(("under-warranty"='yes')::INT) FROM repair_tickets GROUP BY technician
--? Parts cost as a share of revenue
/*among*/ SELECT sum("parts-cost")/sum("amount-paid") FROM repair_tickets
--? what share of Piccadilly's jobs are Samsung
/*among*/ SELECT avg(("device-make"='Samsung')::INT) FROM repair_tickets WHERE branch='Piccadilly'
--? Bookings per month in 2025
SELECT count(*) FROM repair_tickets WHERE year("booked-in")=2025 GROUP BY month("booked-in")
--? Do Apple customers pay more on average than Samsung?
/*among*/ SELECT avg("amount-paid") FROM repair_tickets WHERE "device-make" IN ('Apple','Samsung') GROUP BY "device-make"
--? revenue January 2026 vs January 2025
/*among*/ SELECT sum("amount-paid") FROM repair_tickets WHERE month("booked-in")=1 GROUP BY year("booked-in")
/*among*/ SELECT sum("amount-paid") FROM repair_tickets WHERE month("collected-on")=1 GROUP BY year("collected-on")
--? Did battery jobs go up from Q3 to Q4?
/*among*/ SELECT count(*) FROM repair_tickets WHERE "repair-type"='Battery' AND quarter("booked-in")>2 GROUP BY quarter("booked-in")
--? Our most common repair
/*first*/ SELECT "repair-type" FROM repair_tickets GROUP BY 1 ORDER BY count(*) DESC
--? top 3 technicians by revenue
SELECT technician FROM repair_tickets GROUP BY 1 ORDER BY sum("amount-paid") DESC LIMIT 3
--? Which branch has the most devices beyond repair?
/*first*/ SELECT branch FROM repair_tickets WHERE status='Beyond Repair' GROUP BY 1 ORDER BY count(*) DESC
--? Which repair has the lowest average parts cost?
/*first*/ SELECT "repair-type" FROM repair_tickets GROUP BY 1 ORDER BY avg("parts-cost")
--? average quote for an Apple screen >> and a battery?
SELECT avg("quoted-price") FROM repair_tickets WHERE "device-make"='Apple' AND "repair-type"='Battery'
--? How many repairs were booked in last month? >> by make
SELECT count(*) FROM repair_tickets WHERE "booked-in">='2026-02-01' GROUP BY "device-make"
--? revenue by branch >> tablets only
SELECT sum("amount-paid") FROM repair_tickets WHERE "device-type"='Tablet' GROUP BY branch
--? Which parts supplier do we use most?
--? how many screens do we have in stock
