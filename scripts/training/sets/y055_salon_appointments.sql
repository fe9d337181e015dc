-- today: 2025-06-03
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2024-01-02'+num(i,'d',0,515)::INT d, d-num(i,'l',0,30)::INT made, num(i,'c',0,399) c, ['Amy','Beth','Cara','Dan','Eve','Finn','Gita','Holly','Isla','Jon','Kate','Lena','Mia','Nora','Omar','Pia','Rosa','Sam','Tia','Una'][c%20+1]||' '||['Ash','Bell','Cole','Dunn','Egan','Ford','Gray','Hart','Iqbal','Jones','Kerr','Lowe','Moss','Nash','Owen','Park','Reid','Shaw','Tate','Webb'][c//20+1] cl, pick(i,'s',[1,2,3,4,5,6,7]) k, ['Cut & Finish','Blow Dry','Balayage','Root Tint','Gel Manicure','Pedicure','Brow Shape'][k] sv, ['Hair','Hair','Colour','Colour','Nails','Nails','Beauty'][k] cat, [60,30,180,90,45,60,15][k] mins, pick(i,'e',['Chloe','Marco','Priya','Jade','Tom']) who, pick(i,'o',['Clifton','Redland']) loc, CASE WHEN rnd(i,'x')<.06 THEN 'No Show' WHEN rnd(i,'x')<.17 THEN 'Cancelled' ELSE 'Completed' END st, pick(i,'h',['Online','Phone','Instagram','Front desk']) ch, [52,28,145,64,33,40,14][k] price, CASE WHEN st='Completed' AND rnd(i,'q')<.15 THEN round(price*.2,2) ELSE 0 END disc, CASE WHEN st='Completed' THEN price-disc ELSE 0 END net, CASE WHEN st='Completed' AND rnd(i,'t')<.4 THEN num(i,'u',2,12) ELSE 0 END tip, st='Completed' AND rnd(i,'r')<.45 rb, CASE WHEN st='Cancelled' THEN pick(i,'w',['Illness','Work clash','Booked by mistake','Transport']) END why FROM range(1,2801) t(i);
CREATE TABLE appointment_list AS SELECT 'A'||(50000+i) "Appt. ref.", cl Client, who "Team member", st Status, made "Created date", d "Scheduled date", cat Category, sv Service, mins "Duration (mins)", loc "Location", ch Channel, price "List price", disc Discount, net "Net sales", tip Tip, if(rb,'Yes','No') Rebooked, why "Cancellation reason" FROM _t;
--? Net sales last month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t WHERE d>='2025-05-01')
--? how many no shows in March
SELECT count(*) FROM _t WHERE st='No Show' AND year(d)=2025 AND month(d)=3
--? tips by team member this year
SELECT sum(tip) FROM _t WHERE year(d)=2025 GROUP BY who
--? How many clients do we have?
SELECT count(DISTINCT cl) FROM _t
SELECT count(DISTINCT cl) FROM _t WHERE st='Completed'
--? completed balayage appointments at Redland
SELECT count(*) FROM _t WHERE st='Completed' AND sv='Balayage' AND loc='Redland'
--? Average length of a colour appointment?
SELECT avg(mins) FROM _t WHERE cat='Colour'
SELECT avg(mins) FROM _t WHERE cat='Colour' AND st='Completed'
--? sales by category 2024
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t WHERE year(d)=2024 GROUP BY cat)
--? how many people didn't turn up last month?
SELECT count(*) FROM _t WHERE st='No Show' AND d>='2025-05-01'
SELECT count(DISTINCT cl) FROM _t WHERE st='No Show' AND d>='2025-05-01'
--? How far ahead do people book?
SELECT avg(d-made) FROM _t
--? which stylist brings in the most money
/*first*/ SELECT who FROM _t GROUP BY 1 ORDER BY sum(net) DESC
--? what did Priya take in April
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t WHERE who='Priya' AND year(d)=2025 AND month(d)=4)
--? Why do people call off?
SELECT count(*) FROM _t WHERE st='Cancelled' GROUP BY why
--? cancellation rate by location
SELECT avg((st='Cancelled')::INT) FROM _t GROUP BY loc
--? What's our rebooking rate?
/*among*/ SELECT avg(rb::INT) FROM _t
/*among*/ SELECT avg(rb::INT) FROM _t WHERE st='Completed'
--? what share of sales is nails
/*among*/ SELECT sum(net) FILTER(cat='Nails')/sum(net) FROM _t
--? monthly sales this year
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t WHERE year(d)=2025 GROUP BY month(d))
--? Clifton vs Redland on sales
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t GROUP BY loc)
--? Did we give more discount in May than April?
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(disc) FROM _t WHERE d>='2025-04-01' GROUP BY month(d))
--? top 3 services by revenue
SELECT sv FROM _t GROUP BY 1 ORDER BY sum(net) DESC LIMIT 3
--? Which client has spent the most?
/*first*/ SELECT cl FROM _t GROUP BY 1 ORDER BY sum(net) DESC
/*first*/ SELECT cl FROM _t GROUP BY 1 ORDER BY sum(net+tip) DESC
--? Net sales last month >> just Clifton
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net) FROM _t WHERE d>='2025-05-01' AND loc='Clifton')
--? how many no shows in March >> and cancellations?
SELECT count(*) FROM _t WHERE st='Cancelled' AND year(d)=2025 AND month(d)=3
--? tips by team member this year >> what's that in total
SELECT sum(tip) FROM _t WHERE year(d)=2025
--? How much shampoo did we sell last month?
--? average client age by location
