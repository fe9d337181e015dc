-- today: 2024-12-17
-- weight: 3
-- offers: false
CREATE TABLE orders AS SELECT 88000+i "Order ID", pick(i,'e',['Cinderella','Twelfth Night','Spring Cabaret','Murder Mystery']) "Event Name", CASE "Event Name" WHEN 'Cinderella' THEN DATE '2024-12-14' WHEN 'Twelfth Night' THEN DATE '2024-07-06' WHEN 'Spring Cabaret' THEN DATE '2024-04-13' ELSE DATE '2024-10-19' END "Event Date", "Event Date"-num(i,'d',0,60)::INT "Order Date", pick(i,'p',['Evening','Matinee']) Performance, pick(i,'t',['Adult','Child','Concession']) "Ticket Class", num(i,'q',1,5) Qty, CASE "Ticket Class" WHEN 'Adult' THEN 14 WHEN 'Child' THEN 7 ELSE 11 END "Face Value", Qty*"Face Value" Gross, pick(i,'c',['Online','Box Office','Door']) "Sales Channel", if("Sales Channel"='Online',Qty*.75,0) "Platform Fees", Gross-"Platform Fees" "Net Payout", pick(i,'o',[0,0,0,2,5]) "Add-on Donation", if(rnd(i,'s')<.07,0,Qty) "Scanned In", if(rnd(i,'m')<.35,'Yes','No') "Marketing Opt-in" FROM range(800) t(i);
--? How many tickets did we sell for Cinderella?
SELECT sum(Qty) FROM orders WHERE "Event Name"='Cinderella'
--? gross by show
SELECT sum(Gross) FROM orders GROUP BY "Event Name"
--? orders placed in November
SELECT count(*) FROM orders WHERE month("Order Date")=11
--? Total donations
SELECT sum("Add-on Donation") FROM orders
--? child tickets for matinees
SELECT sum(Qty) FROM orders WHERE "Ticket Class"='Child' AND Performance='Matinee'
--? average tickets per order
SELECT avg(Qty) FROM orders
--? Net payout for the cabaret
SELECT sum("Net Payout") FROM orders WHERE "Event Name"='Spring Cabaret'
--? tickets by channel
SELECT sum(Qty) FROM orders GROUP BY "Sales Channel"
--? How many people actually came to Twelfth Night?
SELECT sum("Scanned In") FROM orders WHERE "Event Name"='Twelfth Night'
--? what's the website's cut been?
SELECT sum("Platform Fees") FROM orders
--? Which production made the most money?
/*first*/ SELECT "Event Name" FROM orders GROUP BY 1 ORDER BY sum(Gross) DESC
--? how many signed up to the mailing list
SELECT count(*) FROM orders WHERE "Marketing Opt-in"='Yes'
--? What percent of tickets were scanned in?
/*among*/ SELECT sum("Scanned In")/sum(Qty) FROM orders
--? share of orders made online
/*among*/ SELECT avg(("Sales Channel"='Online')::INT) FROM orders
--? fees as a share of gross
/*among*/ SELECT sum("Platform Fees")/sum(Gross) FROM orders
--? tickets sold by order month
SELECT sum(Qty) FROM orders GROUP BY month("Order Date")
--? matinee vs evening gross
/*among*/ SELECT sum(Gross) FROM orders GROUP BY Performance
--? Did the cabaret sell more tickets than the murder mystery?
/*among*/ SELECT sum(Qty) FROM orders WHERE "Event Name" IN('Spring Cabaret','Murder Mystery') GROUP BY "Event Name"
--? Which ticket type sells least?
/*first*/ SELECT "Ticket Class" FROM orders GROUP BY 1 ORDER BY sum(Qty)
--? top 2 shows for donations
SELECT "Event Name" FROM orders GROUP BY 1 ORDER BY sum("Add-on Donation") DESC LIMIT 2
--? How many tickets did we sell for Cinderella? >> by ticket type
SELECT sum(Qty) FROM orders WHERE "Event Name"='Cinderella' GROUP BY "Ticket Class"
--? gross by show >> altogether?
SELECT sum(Gross) FROM orders
--? orders placed in November >> October?
SELECT count(*) FROM orders WHERE month("Order Date")=10
--? How many seats were left unsold?
--? what did costumes cost
