-- today: 2025-01-06
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2023-01-05'+num(i,'d',0,725)::INT d, pick(i,'t',['Corporate Dinner','Wedding','Birthday','Fundraiser','Memorial']) ty, d-num(i,'b',10,if(ty='Wedding',380,if(ty='Memorial',14,100)))::INT bk, pick(i,'r',['Garden Room','Grand Hall','Wine Cellar','Rooftop']) rm, pick(i,'m',['Alicia Ford','Ben Ortiz','Carmen Diaz','Drew Patel']) mg, pick(i,'u',['Plated','Buffet','Canapes']) mn, rnd(i,'x')<.12 cx, num(i,'g',20,90)*if(ty='Wedding',2,1) g, if(cx,NULL,g-num(i,'a',0,9)) ac, num(i,'p',42,115) pp, if(cx,0,g*pp) fd, if(cx,0,g*num(i,'v',10,45)) bv, if(cx,0,pick(i,'f',[500,750,1200,2000])) rr, round((fd+bv)*.2,2) sc, fd+bv+rr+sc tot, if(cx,0,round(tot*.25)) dep, if(NOT cx AND rnd(i,'o')<if(d>'2024-10-15',.4,.03),tot-dep,0) bal, pick(i,'c',['Hale','Novak','Quinn','Sato','Byrne','Okafor','Weiss','Marino','Lund','Choi','Abbott','Reyes'])||if(ty IN ('Corporate Dinner','Fundraiser'),' Group',' Family') cl FROM range(1,721) t(i);
CREATE TABLE event_details AS SELECT 31000+i "BEO #", cl Account, ty "Event Type", if(cx,'CANCELLED','CLOSED') Status, bk "Date Booked", d "Event Date", rm Room, mg "Sales Manager", mn "Menu Style", g "Guaranteed Guests", ac "Actual Guests", pp "Menu Price PP", fd "Food Total", bv "Beverage Total", rr "Room Rental", sc "Service Charge", tot "Grand Total", dep "Deposit Paid", bal "Amount Due" FROM _t;
--? revenue last month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t WHERE d>='2024-12-01')
--? How many weddings did we host in 2024?
SELECT count(*) FROM _t WHERE ty='Wedding' AND year(d)=2024 AND NOT cx
--? Revenue by room
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t GROUP BY rm)
--? average guests at a fundraiser
SELECT avg(ac) FROM _t WHERE ty='Fundraiser'
SELECT avg(g) FROM _t WHERE ty='Fundraiser'
SELECT avg(g) FROM _t WHERE ty='Fundraiser' AND NOT cx
--? cancelled events by type
SELECT count(*) FROM _t WHERE cx GROUP BY ty
--? Food total for October
SELECT sum(fd) FROM _t WHERE year(d)=2024 AND month(d)=10
--? average buffet price per person
SELECT avg(pp) FROM _t WHERE mn='Buffet'
SELECT avg(pp) FROM _t WHERE mn='Buffet' AND NOT cx
--? What do we still have to collect?
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(bal) FROM _t)
--? bar takings in 2024
SELECT sum(bv) FROM _t WHERE year(d)=2024
--? How far in advance do couples reserve?
SELECT avg(d-bk) FROM _t WHERE ty='Wedding'
SELECT avg(d-bk) FROM _t WHERE ty='Wedding' AND NOT cx
--? how many people did we feed in November
SELECT sum(ac) FROM _t WHERE year(d)=2024 AND month(d)=11
--? which space gets used least
/*first*/ SELECT rm FROM _t WHERE NOT cx GROUP BY 1 ORDER BY count(*)
--? What's our cancellation rate?
/*among*/ SELECT avg(cx::INT) FROM _t
--? weddings as a share of revenue
/*among*/ SELECT sum(tot) FILTER(ty='Wedding')/sum(tot) FROM _t
--? beverage spend per guest
/*among*/ SELECT sum(bv)/sum(ac) FROM _t
/*among*/ SELECT sum(bv)/sum(g) FROM _t WHERE NOT cx
--? Was 2024 better than 2023?
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t GROUP BY year(d))
--? revenue by month 2024
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t WHERE year(d)=2024 GROUP BY month(d))
--? Alicia vs Ben, total sales
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t WHERE mg IN ('Alicia Ford','Ben Ortiz') GROUP BY mg)
--? Top 5 accounts by revenue
SELECT cl FROM _t GROUP BY 1 ORDER BY sum(tot) DESC LIMIT 5
--? which event type has the highest average bill
/*first*/ SELECT ty FROM _t WHERE NOT cx GROUP BY 1 ORDER BY avg(tot) DESC
--? revenue last month >> by sales manager
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t WHERE d>='2024-12-01' GROUP BY mg)
--? Revenue by room >> 2023 only
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(tot) FROM _t WHERE year(d)=2023 GROUP BY rm)
--? Food total for October >> and room rental?
SELECT sum(rr) FROM _t WHERE year(d)=2024 AND month(d)=10
--? What did we spend on agency waiters?
--? how many vegetarian meals did we serve
